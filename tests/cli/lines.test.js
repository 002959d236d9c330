import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '../../web/cli/input/lines.js';

test('a stream has the same lines however it is cut into chunks', async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('A', '\r', '\n'), maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(chunks, async (parts) => {
      const lines = [];
      for await (const line of linesOf([...parts, 'end'])) lines.push(line);
      expect(lines).toEqual(`${parts.join('')}end`.split(/\r\r?\n|[\r\n]/));
    }),
    { seed: 353, numRuns: 500 },
  );
});
