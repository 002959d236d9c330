// The controls under the Door and Group tools, which show the door or group that the next tap changes.
import type { ShopPlan } from '../../../lib/index.js';
import type { ChoicesProps, Theme } from '../../session/puzzle.js';
import { listed } from '../../session/words.js';
import { Toggle } from '../../ui/Toggle.js';
import { Button } from '../../ui/Button.js';
import { type Badge, doorBadges, groupBadges, nameOfBadge } from './badges.js';
import { describeUsers, placeOfDoor } from './describe.js';
import { chosenDoor, doorsOf, openedToAll, withoutDoors } from './doors.js';
import { drawnGoal } from './edits.js';
import { chosenGroup, groupsOf } from './groups.js';
import { Mark } from './diagram/Mark.js';
import { badgePaint, PALETTES } from './diagram/palette.js';

interface ChipsProps {
  name: string;
  labels: string[];
  badges: (Badge | undefined)[];
  chosen: number;
  theme: Theme;
  choose: (index: number) => void;
}

function Chips({ name, labels, badges, chosen, theme, choose }: ChipsProps) {
  const palette = PALETTES[theme];
  const swatch = (badge: Badge | undefined) =>
    badge !== undefined && (
      <svg viewBox="-11 -11 22 22" width="22" height="22" role="img" aria-label={nameOfBadge(badge)}>
        <rect x="-11" y="-11" width="22" height="22" rx="5" fill={badgePaint(badge, palette).fill} />
        <Mark badge={badge} x={0} y={0} size={15} ink={palette.ink} />
      </svg>
    );
  return (
    <div class="row wrap chips" role="group" aria-label={name}>
      {labels.map((label, index) => (
        <button type="button" class="button" aria-pressed={index === chosen} onClick={() => choose(index)}>
          {swatch(badges[index])}
          {label}
        </button>
      ))}
    </div>
  );
}

export function DoorChoices({ plan, selection, theme, choose, edit }: ChoicesProps<ShopPlan>) {
  const [doors, badges, chosen] = [doorsOf(plan), doorBadges(plan), chosenDoor(plan, selection)];
  if (chosen === undefined) return null;
  const door = doors[chosen];
  return (
    <>
      <Chips name="Doors" labels={doors.map(placeOfDoor)} {...{ badges, chosen, theme, choose }} />
      <p class="quiet" aria-live="polite">
        The door at the {placeOfDoor(door)} is for {describeUsers(door)}.
      </p>
      <div class="row">
        <Toggle
          name="For everyone"
          on={!door.pieces}
          onChange={(on) => edit(openedToAll(plan, chosen, on))}
        />
        <Button
          name="Remove door"
          class="button plain end"
          onClick={() => edit(withoutDoors(plan, [chosen]))}
        />
      </div>
    </>
  );
}

export function GroupChoices({ plan, selection, theme, choose }: ChoicesProps<ShopPlan>) {
  const [groups, badges, chosen] = [groupsOf(plan), groupBadges(plan), chosenGroup(plan, selection)];
  if (groups.length === 0) return null;
  const labels = [...groups.map((group) => listed(group, 'and', 3)), 'New group'];
  return (
    <>
      <Chips name="Groups" labels={labels} {...{ badges, chosen, theme, choose }} />
      {!drawnGoal(plan) && (
        <p class="quiet">A group changes nothing until a goal is drawn for one of its pieces.</p>
      )}
    </>
  );
}
