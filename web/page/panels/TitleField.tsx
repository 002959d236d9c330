import { useState } from 'preact/hooks';
import { actKeepingNotes, mayEdit } from '../app/editing.js';
import { plan } from '../app/store.js';
import { typeTitle } from '../session/actions/editing.js';

export function TitleField() {
  // The typed text is kept here, because the plan's title is trimmed and would lose the space before the next word.
  const [{ typed }, setTyped] = useState({ typed: '' });
  const title = plan.value.title ?? '';
  const type = (text: string): void => {
    setTyped({ typed: text });
    if (mayEdit()) actKeepingNotes((now) => typeTitle(now, text, performance.now()));
  };
  return (
    <label class="field">
      Title
      <input
        type="text"
        value={typed.trim() === title ? typed : title}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}
