import { useSignal, useSignalEffect } from '@preact/signals';
import type { Plan } from '../../lib/index.js';
import type { Puzzle, Tool } from '../session/puzzle.js';
import { edit, selection, tool, tools } from '../app/editing.js';
import { act, plan } from '../app/store.js';
import { setSelection, chooseTool } from '../session/actions/editing.js';
import { Icon } from '../ui/Icon.js';
import { theme } from '../ui/media.js';
import { TitleField } from './TitleField.js';

function ToolButtons({ group, label }: { group?: Tool<Plan>['group']; label: string }) {
  const members = tools.value.filter((candidate) => candidate.group === group);
  if (members.length === 0) return null;
  return (
    <div class="tools" role="group" aria-label={label}>
      {members.map(({ name, key, icon, tint }) => (
        <button
          key={name}
          type="button"
          class="tool"
          style={{ '--tint': tint }}
          aria-pressed={name === tool.value?.name}
          aria-keyshortcuts={key}
          title={`${name} (${key.toUpperCase()})`}
          onClick={() => act(chooseTool, name)}
        >
          <Icon path={icon} />
          {name}
        </button>
      ))}
    </div>
  );
}

function Help() {
  const selectable = tool.value?.selectable;
  return (
    <>
      <p class="quiet tool-help">{tool.value?.help}</p>
      {selectable?.Choices && (
        <selectable.Choices
          plan={plan.value}
          selection={selection.value}
          theme={theme.value}
          choose={(chosen) => act(setSelection, chosen)}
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
  const helpIsFolded = unfolded.value && tool.value?.group === 'advanced';
  return (
    <>
      {puzzle.Setup && <puzzle.Setup plan={plan.value} edit={edit} />}
      <ToolButtons group="stamp" label="Stamps" />
      <ToolButtons label="Drawing tools" />
      {!helpIsFolded && <Help />}
      <details
        class="fold"
        open={unfolded.value}
        onToggle={(event) => (unfolded.value = event.currentTarget.open)}
      >
        <summary>More rules</summary>
        {unfolded.value && (
          <div class="stack">
            <ToolButtons group="advanced" label="Rule tools" />
            {helpIsFolded && <Help />}
            <puzzle.Rules plan={plan.value} edit={edit} />
            <TitleField />
          </div>
        )}
      </details>
    </>
  );
}
