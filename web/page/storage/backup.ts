// The whole list as one file, since a browser may drop its storage.
import { parse } from 'valibot';
import { counted } from '../session/words.js';
import type { PuzzleList } from './puzzle-list.js';
import { deserializeDocument } from './deserialize.js';
import { FORMAT_VERSION, PACK, DOCUMENT } from './save.js';
import { BackupSchema, MetadataSchema } from './schema.js';

const PUZZLES = { one: 'puzzle', many: 'puzzles' };

export function writeBackup(list: PuzzleList): string {
  const unreadable = new Set(list.unreadable());
  const records = [...list.records.values].filter(([, json]) => !unreadable.has(json));
  const plans = records.flatMap(([key, json]) => (key.startsWith(DOCUMENT) ? [json] : []));
  const packs = records.flatMap(([key, json]) => (key.startsWith(PACK) ? [`"${key}":${json}`] : []));
  const head = `"sofaHeist":"my plans","version":${FORMAT_VERSION}`;
  return `{${head},"plans":[\n${plans.join(',\n')}\n],"packs":{\n${packs.join(',\n')}\n}}`;
}

export function isBackup(text: string): boolean {
  return /^\s*\{\s*"sofaHeist"\s*:\s*"my plans"/.test(text);
}

function readBackup(text: string) {
  try {
    const { plans, packs } = parse(BackupSchema, JSON.parse(text));
    const textsOf = (key: string) => (key in packs ? packs[key].texts : undefined);
    return {
      packs,
      docs: plans.map((fields) => ({
        ...parse(MetadataSchema, fields),
        init: deserializeDocument(fields, textsOf),
      })),
    };
  } catch {
    throw new Error('This file of saved puzzles is damaged, or from a later release.');
  }
}

/** Adds the file's puzzles to those that are there, and says how that went. If it throws, nothing was added. */
export function loadBackup(list: PuzzleList, text: string): string {
  const { docs, packs } = readBackup(text);
  const before = list.entries().length;
  const changed = list.add(docs);
  const entries = list.entries();
  for (const entry of entries) {
    const name = entry.isPack && entry.id in packs ? packs[entry.id].name : undefined;
    if (name && !entry.name) void list.rename(entry, name);
  }
  if (changed === 0) return 'Everything in that file is in your puzzles already.';
  const added = entries.length - before;
  return `${added > 0 ? counted(added, PUZZLES) : 'Levels'} added to your puzzles, in the gallery.`;
}
