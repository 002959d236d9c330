import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { startBoard } from '../app/boards.js';
import { act, puzzle, session } from '../app/store.js';
import { checkMoves, typeMoves } from '../session/actions/checking.js';
import { describeCheck, sampleMoves } from '../session/messages/check.js';
import { asTyped } from '../ui/focus.js';
import { Remark } from '../ui/Remark.js';

export default function CheckMoves() {
  const [shown, start] = [puzzle.value, startBoard.value];
  const { text } = session.value.check;
  const checkResult = shown && describeCheck(session.value, shown);
  const sample = useMemo(() => shown && start && sampleMoves(shown, start), [shown, start]);
  const verdict = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (checkResult) verdict.current?.scrollIntoView({ block: 'nearest' });
  }, [checkResult?.text]);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (shown && start) act(checkMoves, shown, start);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        Your moves
        <textarea
          ref={asTyped}
          rows={3}
          value={text}
          placeholder={sample}
          onInput={(event) => act(typeMoves, event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button class="button" disabled={!start || !text.trim()}>
          Check my moves
        </button>
      </div>
      <p ref={verdict} aria-live="polite" data-check-result>
        {checkResult && <Remark {...checkResult} />}
      </p>
    </form>
  );
}
