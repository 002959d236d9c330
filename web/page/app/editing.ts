import { computed } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import { canEdit, dropFaultyText, editPlan } from '../session/actions/editing.js';
import type { Tool } from '../session/puzzle.js';
import type { Session } from '../session/session.js';
import { ICONS } from '../ui/Icon.js';
import { type Notice, showNotice } from '../ui/notices.js';
import { textInput } from './load-text-input.js';
import { act, plan, puzzle, session, view } from './store.js';

/** This tool belongs to no puzzle. It draws nothing, and shows buttons at the board's edges. */
export const RESIZE: Tool<Plan> = {
  name: 'Resize',
  key: 'r',
  icon: ICONS.resize,
  help: 'Add and remove rows and columns at the board’s edges.',
  stroke: (before) => () => before,
};

const toolName = view((now) => now.tool);

export const selection = view((now) => now.selection);
export const tools = computed(() => [
  ...(puzzle.value?.tools(plan.value) ?? []),
  ...(puzzle.value?.resize ? [RESIZE] : []),
]);
export const tool = computed(
  () => tools.value.find(({ name }) => name === toolName.value) ?? tools.value.at(0),
);

const FAULTY_TEXT: Notice = {
  text: 'The text has a fault, so the board shows an earlier plan. Mend the text first.',
  action: { name: 'Drop the text', run: () => act(dropFaultyText) },
};

/** If the plan cannot be edited just now, the user is told why. */
export function mayEdit(): boolean {
  if (canEdit(session.peek())) return true;
  showNotice({
    ...(session.peek().doc.drawing.readings
      ? { text: 'Choose which puzzle the text means first.' }
      : FAULTY_TEXT),
    holds: () => !canEdit(session.value),
  });
  return false;
}

/**
 * Makes an edit that writes the text anew. Only a text that the user gave has notes, and then the text reader is
 * already loaded.
 */
export function actKeepingNotes(action: (session: Session) => Session): void {
  act((now) => textInput.peek()?.withNotesOf(now, action(now)) ?? action(now));
}

/** Replaces the plan as one undo step, and says so if a rule had to change with it. */
export function edit(
  next: Plan,
  how: (session: Session, plan: Plan) => Session = textInput.peek()?.editKeepingText ?? editPlan,
): void {
  if (!mayEdit()) return;
  const remark = next.kind === plan.peek().kind && puzzle.peek()?.remarkOn?.(plan.peek(), next);
  actKeepingNotes((now) => how(now, next));
  const edited = plan.peek();
  if (remark) showNotice({ text: remark, holds: () => plan.value === edited });
}
