import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { isCutOff } from '../../web/page/picture/cut-off.js';
import { Canvas } from '../lib/picture/support/canvas.js';

const photo = jpeg.encode(new Canvas(32, 32, (x, y) => [8 * x, 8 * y, 0]), 90).data;
const segment = (body: Buffer) =>
  Buffer.concat([Buffer.from([0xff, 0xe1, (body.length + 2) >> 8, (body.length + 2) & 255]), body]);
const bytes = (text: string) => Buffer.from(text, 'latin1');

const FILES = {
  PNG: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
  JPEG: photo,
  'JPEG with a thumbnail': Buffer.concat([photo.subarray(0, 2), segment(photo), photo.subarray(2)]),
  GIF: Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'),
  WebP: Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64'),
  BMP: Buffer.concat([bytes('BM\x3a\0\0\0'), Buffer.alloc(52)]),
};

test.each(Object.entries(FILES))('a %s is whole, also with padding, and any part of it is not', (_, file) => {
  expect([file, Buffer.concat([file, Buffer.alloc(9)])].map(isCutOff)).toEqual([false, false]);
  // A PNG's last four bytes only check its end mark.
  const lengths = Array.from({ length: file.length - 12 }, (_, index) => index + 8);
  expect(lengths.filter((length) => !isCutOff(file.subarray(0, length)))).toEqual([]);
});
