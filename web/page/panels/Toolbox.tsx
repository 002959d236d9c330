import { useSignal, useSignalEffect } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import type { Puzzle, Tool } from '../session/puzzle.js';
import { edit, RESIZE, resizing, subject, tool, tools } from '../app/editing.js';
import { act, plan } from '../app/store.js';
import { chooseSubject, chooseTool } from '../session/actions/editing.js';
import { Icon } from '../ui/Icon.js';
import { theme } from '../ui/media.js';

const RESIZE_HELP = 'Add and remove rows and columns at the board’s edges.';

function ToolButton(props: {
  name: string;
  shortcut: string;
  icon?: string;
  tint?: string;
  chosen: boolean;
}) {
  return (
    <button
      type="button"
      class="tool"
      style={{ '--tint': props.tint }}
      aria-pressed={props.chosen}
      aria-keyshortcuts={props.shortcut}
      title={`${props.name} (${props.shortcut.toUpperCase()})`}
      onClick={() => act(chooseTool, props.name)}
    >
      {props.icon ? <Icon path={props.icon} /> : <Icon name="resize" />}
      {props.name}
    </button>
  );
}

function ToolButtons({ group }: { group: Tool<Plan>['group'] }) {
  return tools.value
    .filter((candidate) => candidate.group === group)
    .map(({ name, key, icon, tint }) => (
      <ToolButton
        key={name}
        name={name}
        shortcut={key}
        icon={icon}
        tint={tint}
        chosen={name === tool.value?.name}
      />
    ));
}

function Help() {
  const subjects = tool.value?.subjects;
  return (
    <>
      <p class="tool-help">{resizing.value ? RESIZE_HELP : tool.value?.help}</p>
      {subjects && (
        <subjects.Choices
          plan={plan.value}
          subject={subject.value}
          theme={theme.value}
          choose={(chosen) => act(chooseSubject, chosen)}
          edit={edit}
        />
      )}
    </>
  );
}

export function Toolbox({ puzzle }: { puzzle: Puzzle }) {
  const unfolded = useSignal(false);
  useSignalEffect(() => {
    if (tool.value?.group === 'advanced') unfolded.value = true;
  });
  const has = (group: Tool<Plan>['group']) => tools.value.some((candidate) => candidate.group === group);
  const helpIsFolded = unfolded.value && tool.value?.group === 'advanced';
  return (
    <>
      {puzzle.Setup && <puzzle.Setup plan={plan.value} edit={edit} />}
      {has('stamp') && (
        <div class="tools" role="group" aria-label="Stamps">
          <ToolButtons group="stamp" />
        </div>
      )}
      <div class="tools" role="group" aria-label="Drawing tools">
        <ToolButtons group={undefined} />
        {puzzle.resize && <ToolButton name={RESIZE.name} shortcut={RESIZE.key} chosen={resizing.value} />}
      </div>
      {!helpIsFolded && <Help />}
      {(puzzle.Rules ?? has('advanced')) && (
        <details
          class="fold"
          open={unfolded.value}
          onToggle={(event) => (unfolded.value = event.currentTarget.open)}
        >
          <summary>More rules</summary>
          {unfolded.value && (
            <div class="stack">
              {has('advanced') && (
                <div class="tools" role="group" aria-label="Rule tools">
                  <ToolButtons group="advanced" />
                </div>
              )}
              {helpIsFolded && <Help />}
              {puzzle.Rules && <puzzle.Rules plan={plan.value} edit={edit} />}
            </div>
          )}
        </details>
      )}
    </>
  );
}
