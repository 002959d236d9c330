// The part of an address after `#`. It is `v1.` and then JSON, gzipped and written in base64url. Gzip's CRC-32 and
// length detect a link that is damaged or cut off.
import { PlanError } from '../../lib/index.js';

export const MAX_LINK_CHARACTERS = 32_000;
const MAX_UNPACKED_BYTES = 256 * 1024;

const VERSION = 1;
const VERSIONED = /^v([1-9]\d{0,3})\.(.*)$/s;
/** Mail and chat programs often include the punctuation after a link in its address. */
const PUNCTUATION = /^([\w-]*)(?:[.,;:!?)\]']|%20|%22|%3E){0,4}$/;
/** Deflate expands about a thousandfold at most, so a slice cannot run far past the limit. */
const SLICE_BYTES = 128;

export function damagedLink(): PlanError {
  return new PlanError('bad-link', 'It is damaged or cut off. Ask for it again, and copy all of it.');
}

function tooLong(): PlanError {
  const limit = `${MAX_LINK_CHARACTERS.toLocaleString('en')} characters, or ${MAX_UNPACKED_BYTES / 1024} KB unpacked`;
  return new PlanError('too-large', `It is past a link’s limit of ${limit}.`);
}

function inSlices(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.slice(offset, (offset += SLICE_BYTES)));
      else controller.close();
    },
  });
}

async function unzip(zipped: Uint8Array): Promise<ArrayBuffer> {
  const reader = inSlices(zipped).pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw tooLong();
    }
    parts.push(part.value);
  }
  return new Blob(parts).arrayBuffer();
}

/** Throws a `PlanError` if the value is too large for a link. */
export async function pack(value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > MAX_UNPACKED_BYTES) throw tooLong();
  const zipped = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (fragment.length > MAX_LINK_CHARACTERS) throw tooLong();
  return fragment;
}

/** The value that was packed, or a `PlanError`. */
export async function unpack(fragment: string): Promise<unknown> {
  if (fragment.length > MAX_LINK_CHARACTERS) throw tooLong();
  const [, version, body] = VERSIONED.exec(fragment) ?? [];
  if (!version) throw damagedLink();
  if (Number(version) !== VERSION) {
    throw new PlanError('later-link', 'It is from a later release of Sofa Heist, or damaged.');
  }
  const base64url = PUNCTUATION.exec(body)?.[1];
  if (!base64url) throw damagedLink();
  try {
    const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
    const json = await unzip(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json));
  } catch (error) {
    throw error instanceof PlanError ? error : damagedLink();
  }
}
