import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reading } from '../../lib/internal.js';
import { openText, textInput, withTextInput } from '../app/load-text-input.js';
import { drawing, view } from '../app/store.js';
import { undoFor } from '../input/keys.js';
import type { Drawing } from '../session/drawing.js';
import { withFullStop } from '../session/words.js';
import { asTyped } from '../ui/focus.js';
import { Button } from '../ui/Button.js';

/** Matches an array or a Rush Hour line, which has no columns to keep aligned. */
const ALL_ON_ONE_LINE = /["'/].*["'/].*["'/]|(?<![\w.])[\w.]{36}(?![\w.])/;

/** Wrapping is off while an error is marked, since the mark needs each line of the text on one line of the box. */
function canWrap({ text, fault }: Drawing): boolean {
  return !fault && text.split('\n', 9).length < 9 && ALL_ON_ONE_LINE.test(text);
}

function recognised({ form, assumptions }: Reading): string {
  const line = assumptions.length > 0 ? `${form}: ${assumptions.join(', ')}` : form;
  return withFullStop(line.charAt(0).toUpperCase() + line.slice(1));
}

/** Pasting over the whole text opens another plan, which is more than an edit. */
function pasteOverAll(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const text = event.clipboardData?.getData('text/plain');
  if (!text || selectionEnd - selectionStart < value.length) return;
  event.preventDefault();
  openText(text);
}

/** The text box's own undo does not know about edits on the board, so the page's undo replaces it. */
function undoByKey(event: KeyboardEvent): void {
  const action = undoFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

const isUsers = view(({ doc }) => doc.origin === 'user');

export function PlanText() {
  const { text, plan, fault } = drawing.value;
  const error = fault?.in === 'text' ? fault.error : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  const mark = useRef<HTMLElement>(null);
  const scroll = useSignal({ top: 0, left: 0 });

  const showMark = (): void => {
    const element = box.current;
    if (!element || !error?.line) return;
    element.scrollTop =
      error.line * parseFloat(getComputedStyle(element).lineHeight) - element.clientHeight / 2;
    element.scrollLeft = (mark.current?.offsetLeft ?? 0) + scroll.peek().left - element.clientWidth / 2;
    element.parentElement?.scrollIntoView({ block: 'nearest' });
  };
  useLayoutEffect(() => asTyped(box.current), []);
  // Do not scroll while the user is typing. The button under the box then leads to the mark.
  useLayoutEffect(() => {
    if (document.activeElement !== box.current) showMark();
  }, [error]);

  return (
    <div class="stack plan-text">
      <label for="plan">Plan</label>
      <div class="text-frame">
        {error?.line !== undefined && (
          <div
            class="faulty-line"
            data-line={error.line}
            style={{ '--line-index': String(error.line - 1), '--top': `${scroll.value.top}px` }}
          >
            {error.column !== undefined && (
              <i
                ref={mark}
                style={{ '--column': String(error.column - 1), '--left': `${scroll.value.left}px` }}
              />
            )}
          </div>
        )}
        <textarea
          ref={box}
          id="plan"
          value={text}
          rows={7}
          wrap={canWrap(drawing.value) ? 'soft' : 'off'}
          aria-invalid={error !== undefined}
          aria-describedby={error ? 'answer' : 'plan-note'}
          onInput={({ currentTarget: { value } }) => withTextInput(({ importTyped }) => importTyped(value))}
          onPaste={pasteOverAll}
          onKeyDown={undoByKey}
          onScroll={({ currentTarget }) =>
            (scroll.value = { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
          }
        />
      </div>
      {error?.line !== undefined && (
        <Button name={`Show the fault, in line ${error.line}`} class="link bad to-error" onClick={showMark} />
      )}
      {error && textInput.value?.holdsSeveralPlans(text) && (
        <Button name="Open these plans as a pack" class="link" onClick={() => openText(text)} />
      )}
      <p id="plan-note" class="quiet" aria-live="polite">
        {!fault && plan.reading && isUsers.value
          ? recognised(plan.reading)
          : 'Type here, or paste anywhere on the page.'}
      </p>
    </div>
  );
}
