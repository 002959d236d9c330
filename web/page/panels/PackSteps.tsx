import { withTextInput } from '../app/load-text-input.js';
import { view } from '../app/store.js';
import { IconButton } from '../ui/Button.js';

const pack = view(({ doc }) => doc.pack);

const show = (index: number): void => withTextInput(({ showLevel }) => showLevel(index));

/** The buttons that step through a pack. */
export function PackSteps() {
  if (!pack.value) return null;
  const { texts, index } = pack.value;
  const jump = (box: HTMLInputElement): void => {
    const wanted = Math.min(Math.max(Math.round(box.valueAsNumber), 1), texts.length) || index + 1;
    box.value = String(wanted);
    show(wanted - 1);
  };
  return (
    <div class="row pack-steps" role="group" aria-label="Pack">
      <IconButton
        icon="previous"
        name="Earlier level"
        disabled={index === 0}
        onClick={() => show(index - 1)}
      />
      <label>
        Level{' '}
        <input
          type="number"
          min={1}
          max={texts.length}
          value={index + 1}
          style={{ width: `${String(texts.length).length + 2}ch` }}
          onChange={({ currentTarget }) => jump(currentTarget)}
        />{' '}
        of {texts.length}
      </label>
      <IconButton
        icon="next"
        name="Later level"
        disabled={index === texts.length - 1}
        onClick={() => show(index + 1)}
      />
    </div>
  );
}
