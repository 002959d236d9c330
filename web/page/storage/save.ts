// Writes a document in the present format. deserialize.ts reads it back.
import { type Plan, writePlan } from '../../lib/index.js';
import type { DocumentInit } from '../session/actions/opening.js';
import { cacheByOwner } from '../session/cached.js';
import { puzzleKeyOf, showsItsText } from '../session/drawing.js';
import { mergeFindings, type Findings } from '../session/findings.js';
import { type Changes, DELETED, type Records } from './records.js';
import { freshName } from './web-storage.js';

export const FORMAT_VERSION = 3;
export const DOCUMENT = 'work:';
export const PACK = 'pack:';
export const PICTURE = 'picture:';

export type Fields = Record<string, unknown>;

const hashedOnce = cacheByOwner<string>();

/** A pack's texts are stored once, under a 64-bit FNV-1a hash of them. */
export function keyOfPack(texts: readonly string[]): string {
  return hashedOnce(texts, undefined, () => {
    let [high, low] = [0xcbf29ce4, 0x84222325];
    for (const byte of new TextEncoder().encode(JSON.stringify(texts))) {
      low = (low ^ byte) >>> 0;
      const product = low * 0x1b3;
      high = (high * 0x1b3 + low * 0x100 + Math.floor(product / 2 ** 32)) >>> 0;
      low = product >>> 0;
    }
    return `${PACK}${high.toString(36)}-${low.toString(36)}`;
  });
}

export function storedFindings({ findings }: DocumentInit): Findings | undefined {
  return findings?.tookLong ? findings : undefined;
}

/** The plan is stored beside its text, so that a later release cannot read the text as another puzzle. */
export function serializeDocument(doc: DocumentInit): Fields {
  const { drawing, expectedIn, origin, hidden, mode, pack, variation, pushesDone, route, colours, tracing } =
    doc;
  const { text, plan, expected, readings, choice } = drawing;
  return {
    version: FORMAT_VERSION,
    ...{ text, plan, choice, textFault: !showsItsText(drawing) || undefined, asksReading: readings && true },
    ...{ expected, expectedIn, origin, hidden, mode, colours, tracing },
    ...{ line: variation, place: pushesDone },
    pack: pack && { key: keyOfPack(pack.texts), index: pack.index, reading: pack.reading },
    route: !variation && pushesDone ? route : undefined,
    findings: storedFindings(doc),
  };
}

interface SaveOptions {
  savedAt: number;
  /** The key of the document's last record, whose name it keeps. */
  earlier?: string;
  /** The plan and the moves are as they were in that record. Only details such as the place and the findings differ. */
  isMinor?: boolean;
  name?: string;
}

/**
 * Returns the key of the document's record. A change is saved under a new key and deletes the earlier record, so if two
 * tabs change one puzzle, both versions stay. A minor change is made in place, and does not restore a deleted record.
 */
export function saveDocument(records: Records, doc: DocumentInit, saving: SaveOptions): string {
  const { savedAt, earlier, isMinor } = saving;
  const stored = earlier && records.values.get(earlier);
  if (isMinor && earlier && !stored) return earlier;
  const old = JSON.parse(stored || '{}') as { name?: string; plan: Plan; findings?: Findings };
  // Another tab may have searched the same plan for longer.
  const isSamePlan =
    old.findings && writePlan({ ...old.plan, title: undefined }) === puzzleKeyOf(doc.drawing);
  const findings = mergeFindings(storedFindings(doc), isSamePlan ? old.findings : undefined);
  const record = { ...serializeDocument(doc), findings, name: saving.name ?? old.name, savedAt };

  const key = isMinor && earlier ? earlier : freshName(DOCUMENT, savedAt);
  const changes: Changes[number][] = [[key, JSON.stringify(record)]];
  const texts = doc.pack?.texts;
  if (texts && !records.values.has(keyOfPack(texts)))
    changes.unshift([keyOfPack(texts), JSON.stringify({ version: FORMAT_VERSION, texts })]);
  if (earlier && earlier !== key) changes.push([earlier, DELETED]);
  void records.change(changes);
  return key;
}
