import type { Plan } from '../../lib/index.js';
import type { PanelProps } from '../session/puzzle.js';

export function TitleField<P extends Plan>({ plan, edit }: PanelProps<P>) {
  return (
    <label class="field grow">
      Title
      <input
        type="text"
        value={plan.title ?? ''}
        onChange={(event) => edit({ ...plan, title: event.currentTarget.value.trim() || undefined })}
      />
    </label>
  );
}
