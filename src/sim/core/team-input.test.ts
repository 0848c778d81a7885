import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE_LIMIT, decodeInput, INPUT_CODES } from './input.ts';
import { AT_EASE, decodeTeam, encodeTeam } from './team-input.ts';

const axis = fc.integer({ min: -15, max: 15 }).map((notch) => notch / 15);
const [held, pressed, down, action, swap] = Array.from({ length: 5 }, () => fc.boolean());
const player = fc.record({ move: axis, depth: axis, held, pressed, down, action, swap });

test('any two players come back from their code', async () => {
  await fc.assert(
    fc.property(player, player, (first, second) => {
      const code = encodeTeam(first, second);
      expect(code).toBeLessThan(CODE_LIMIT);
      const [one, two = AT_EASE] = decodeTeam(decodeInput(code));
      expect([one, two]).toEqual([first, second]);
    }),
    { numRuns: 2000 },
  );
});

test('a plain code is one player on one axis, and stays the same number', () => {
  for (let code = 0; code < INPUT_CODES; code++) {
    const [first, second] = decodeTeam(decodeInput(code));
    expect([first, second]).toEqual([{ ...decodeInput(code), depth: 0, swap: false }, undefined]);
    expect(encodeTeam(first)).toBe(code);
  }
});
