import { isAcross } from '../../model/shop/doors.js';
import type { Door, ShopPlan } from '../../model/shop/types.js';
import { labelsOf } from './spec.js';

/** Pieces that may use exactly the same doors. In a game with coloured doors, this is a colour. */
interface DoorSet {
  /** Indexes into the plan's doors. */
  doors: number[];
  pieces: string[];
  /** Equal for two sets whose doors are in the same places. */
  openings: string;
}

export function doorSetsOf({ grid, doors = [] }: ShopPlan): DoorSet[] {
  const openingOf = (door: Door): string =>
    `${door.side} ${door.first ?? 0}-${door.last ?? (isAcross(door) ? grid[0] : grid).length - 1}`;
  const sets = new Map<string, DoorSet>();
  for (const label of labelsOf(grid)) {
    const own = [...doors.keys()].filter((index) => doors[index].pieces?.includes(label) ?? true);
    if (own.length === 0) continue;
    const openings = [...new Set(own.map((index) => openingOf(doors[index])))].sort().join();
    const pieces = [...(sets.get(own.join())?.pieces ?? []), label];
    sets.set(own.join(), { doors: own, pieces, openings });
  }
  return [...sets.values()];
}
