import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reading } from '../../lib/internal.js';
import { undoKeyOf } from '../input/keys.js';
import { followPastedLink } from '../share/open-link.js';
import { drawing, edits, typeText, type Drawing } from '../app/drawing.js';
import { openText } from '../app/open.js';
import { withFullStop } from '../session/words.js';
import { verdictOnFault } from '../session/verdict.js';

const WIDE_LINE = /^.{25}/m;

/** An array or a Rush Hour line, which has no columns to keep in line. */
const ALL_ON_ONE_LINE = /["'/].*["'/].*["'/]|(?<![\w.])[\w.]{36}(?![\w.])/;

/** The mark of an error needs each line of the text on one line of the box. */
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
  if (!followPastedLink(text)) openText(text);
}

/** The box's own undo knows nothing of what was drawn, so the drawing's takes its place. */
function undoByKey(event: KeyboardEvent): void {
  const action = undoKeyOf(event);
  if (!action) return;
  event.preventDefault();
  edits[action]();
}

export function PlanText() {
  const { text, plan, fault, origin } = drawing.value;
  const error = fault?.in === 'text' ? fault.error : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  const mark = useRef<HTMLElement>(null);
  const scroll = useSignal({ top: 0, left: 0 });

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !error?.line || element === document.activeElement) return;
    element.scrollTop = (error.line - 3) * parseFloat(getComputedStyle(element).lineHeight);
    element.scrollLeft = (mark.current?.offsetLeft ?? 0) + scroll.peek().left - element.clientWidth / 2;
  }, [error]);

  return (
    <div class="plan-text">
      <label for="plan">Plan</label>
      <div class={WIDE_LINE.test(text) ? 'text-frame wide' : 'text-frame'}>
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
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          aria-invalid={error !== undefined}
          aria-describedby={error ? 'answer' : 'plan-note'}
          onInput={(event) => typeText(event.currentTarget.value)}
          onPaste={pasteOverAll}
          onKeyDown={undoByKey}
          onScroll={({ currentTarget }) =>
            (scroll.value = { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
          }
        />
      </div>
      {fault && error && (
        <p class="bad nearby-error" aria-hidden="true">
          {verdictOnFault(fault).rest}
        </p>
      )}
      <p id="plan-note" class="quiet" aria-live="polite">
        {!fault && plan.reading && origin === 'own'
          ? recognised(plan.reading)
          : 'Type here, or paste anywhere on the page.'}
      </p>
    </div>
  );
}
