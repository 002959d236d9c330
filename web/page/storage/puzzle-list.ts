// The user's list of puzzles, built from the stored records. It loads on demand, since reading a record needs the text
// reader.
import { parse } from 'valibot';
import { writePlan } from '../../lib/index.js';
import type { DocumentInit } from '../session/actions/opening.js';
import { isTouched } from '../session/actions/packs.js';
import { puzzleKeyOf } from '../session/drawing.js';
import type { OpenPack } from '../session/session.js';
import { DELETED, type Records } from './records.js';
import { deserializeDocument, deserializeSession } from './deserialize.js';
import { type Fields, keyOfPack, PACK, PICTURE, saveDocument, DOCUMENT } from './save.js';
import { MetadataSchema, PackSchema } from './schema.js';

export const LONGEST_NAME = 80;

export interface SavedDocument {
  name?: string;
  /** When it was last changed or shown, in milliseconds since 1970. It is 0 where that is not known. */
  savedAt: number;
  init: DocumentInit;
}

interface DocumentRecord extends SavedDocument {
  key: string;
}

/** A row of the list: a pack with its levels, or a document with any exact copies of it. */
export interface ListEntry extends SavedDocument {
  /** Stays the same when the entry is renamed. */
  id: string;
  isPack: boolean;
  /** The keys of the records that it is made of. */
  keys: string[];
}

/** Equal for exact copies. It includes the plan, because one text may have been read as two puzzles. */
function identityOf({ drawing, pack, variation }: DocumentInit): string {
  const plan = puzzleKeyOf(drawing) ?? writePlan(drawing.plan);
  return JSON.stringify([drawing.text, plan, pack && [keyOfPack(pack.texts), pack.index], variation?.steps]);
}

/** Finds the record for a level among a pack's records, which are newest first. */
function levelIn(records: readonly DocumentRecord[], index: number): DocumentRecord | undefined {
  const own = records.filter(({ init }) => init.pack?.index === index);
  return own.find(({ init }) => isTouched(init)) ?? own.at(0);
}

export class PuzzleList {
  /** By key, with the JSON that each was read from. A record that cannot be read has no value. */
  private readonly decoded = new Map<string, { json: string; value?: unknown }>();

  constructor(readonly records: Records) {}

  /** The newest first. What cannot be read stays where it is. */
  entries(): ListEntry[] {
    const entries = new Map<string, ListEntry>();
    const levels = new Map<string, DocumentRecord[]>();
    const levelOf = (pack: OpenPack): DocumentRecord | undefined => {
      const key = keyOfPack(pack.texts);
      if (!levels.has(key)) levels.set(key, this.levelsOf(pack));
      return levelIn(levels.get(key) ?? [], pack.index);
    };
    for (const record of this.docs()) {
      const { key, name, init } = record;
      const { pack } = init;
      const level = pack && name === undefined ? levelOf(pack) : undefined;
      // Where two tabs have changed one level, the pack holds the newer version and the older is listed beside it.
      const isPack = pack && level && (!isTouched(init) || identityOf(level.init) === identityOf(init));
      const id = isPack ? keyOfPack(pack.texts) : JSON.stringify([name, identityOf(init)]);
      const entry = isPack
        ? { id, isPack, name: this.pack(id)?.name, savedAt: record.savedAt, init: level.init, keys: [] }
        : { ...record, id: key, isPack: false, keys: [] };
      if (!entries.has(id)) entries.set(id, entry);
      entries.get(id)?.keys.push(key);
    }
    return [...entries.values()];
  }

  /** Parses only as many records as it needs. */
  newest(): DocumentInit | undefined {
    for (const { init } of this.docs()) return init;
    return undefined;
  }

  /** The level on show in this pack, as the user left it. */
  level(pack: OpenPack): DocumentInit | undefined {
    return levelIn(this.levelsOf(pack), pack.index)?.init;
  }

  /** The pack's texts, with the user's edits. */
  editedTexts(pack: OpenPack): string[] {
    const levels = this.levelsOf(pack);
    return pack.texts.map((text, index) => levelIn(levels, index)?.init.drawing.text ?? text);
  }

  /** The records that are damaged or from a later release. */
  unreadable(): string[] {
    return [...this.records.values].flatMap(([key, json]) =>
      key.startsWith(PICTURE) || (key.startsWith(PACK) ? this.pack(key) : this.doc(key)) ? [] : [json],
    );
  }

  /**
   * Adds the documents that are not yet listed, and returns how many it added. A nameless copy of any entry counts as
   * listed.
   */
  add(docs: readonly SavedDocument[]): number {
    const known = new Map<string, DocumentRecord>();
    const note = (record: DocumentRecord, identity = identityOf(record.init)): void => {
      for (const name of [record.name, undefined]) known.set(JSON.stringify([name, identity]), record);
    };
    for (const record of this.docs()) note(record);
    let added = 0;
    for (const doc of docs) {
      const { name, savedAt, init } = doc;
      const same = known.get(JSON.stringify([name, identityOf(init)]));
      if (same && same.savedAt >= savedAt) continue;
      const key = saveDocument(this.records, init, { name, savedAt, earlier: same?.key, isMinor: true });
      note({ ...doc, name: name ?? same?.name, key });
      if (!same) added++;
    }
    return added;
  }

  rename({ id, isPack, keys }: ListEntry, name: string): Promise<boolean> {
    const renamed = this.stored(isPack ? [id] : keys).map(
      ([key, json]) => [key, JSON.stringify({ ...(JSON.parse(json) as Fields), name })] as const,
    );
    return this.records.change(renamed);
  }

  /**
   * Returns a function that restores the entry. A pack's texts and a picture are deleted with the last record that
   * needs them.
   */
  delete({ keys, init: { pack, tracing } }: ListEntry): () => Promise<boolean> {
    const unused = [pack && keyOfPack(pack.texts), tracing?.key]
      .filter((shared) => shared !== undefined)
      .filter((shared) => this.keysMentioning(shared).every((key) => keys.includes(key)));
    const deleted = this.stored([...unused, ...keys]);
    void this.records.change(deleted.toReversed().map(([key]) => [key, DELETED]));
    return () => this.records.change(deleted);
  }

  /** Throws if the text is damaged or from a later release. */
  deserializeSession(stored: string): ReturnType<typeof deserializeSession> {
    return deserializeSession(stored, (key) => this.pack(key)?.texts);
  }

  private stored(keys: readonly string[]): [string, string][] {
    return keys.flatMap((key) => {
      const json = this.records.values.get(key);
      return json === undefined ? [] : [[key, json]];
    });
  }

  private keysMentioning(text: string): string[] {
    return [...this.records.values].flatMap(([key, json]) =>
      key.startsWith(DOCUMENT) && json.includes(text) ? [key] : [],
    );
  }

  private levelsOf({ texts }: OpenPack): DocumentRecord[] {
    return [...this.docs(keyOfPack(texts))].filter(({ name }) => name === undefined);
  }

  /** Those that can be read and mention this text, newest first. */
  private *docs(mentioning = ''): Generator<DocumentRecord> {
    const dateOf = (key: string): number =>
      Number(/"savedAt":(\d+)/.exec(this.records.values.get(key) ?? '')?.[1]) || 0;
    const dated = this.keysMentioning(mentioning).map((key) => ({ key, savedAt: dateOf(key) }));
    for (const { key } of dated.sort((a, b) => b.savedAt - a.savedAt)) {
      const record = this.doc(key);
      if (record) yield record;
    }
  }

  private doc(key: string): DocumentRecord | undefined {
    return this.decode(key, (fields) => {
      const init = deserializeDocument(fields, (packKey) => this.pack(packKey)?.texts);
      return { key, ...parse(MetadataSchema, fields), init: { ...init, listed: true, savedAs: key } };
    });
  }

  private pack(key: string): { name?: string; texts: string[] } | undefined {
    return this.decode(key, (fields) => parse(PackSchema, fields));
  }

  private decode<Value>(key: string, read: (fields: Fields) => Value): Value | undefined {
    const json = this.records.values.get(key);
    if (json === undefined) return undefined;
    if (this.decoded.get(key)?.json !== json) {
      try {
        this.decoded.set(key, { json, value: read(JSON.parse(json) as Fields) });
      } catch {
        this.decoded.set(key, { json });
      }
    }
    return this.decoded.get(key)?.value as Value | undefined;
  }
}
