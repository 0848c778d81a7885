import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from './arrange.ts';

const WINDOW = { left: 0, right: 12, bottom: 0, top: 5.6 };
const small = (x, y) => ({ x, y, radius: 0.4 });

test('a ball above another stands on it, a near gap closes, and a wide one stays', () => {
  const pile = arrange([small(2, 0.5), small(2.5, 3), small(3, 0.5), small(6, 4)], WINDOW);
  expect(pile.map(({ x, y }) => [x, y].map((value) => +value.toFixed(6)))).toEqual([
    [2, 0.4],
    [2, 1.2],
    [2.8, 0.4],
    [6, 0.4],
  ]);
});

test('wherever the balls are dragged, none overlaps another or leaves the picture', async () => {
  const halves = (max) => fc.integer({ min: 1, max }).map((count) => count / 2);
  const wishes = [1.3, 0.4, 0.9, 0.4, 0.4, 0.9, 0.4].map((radius) =>
    fc.record({ x: halves(23), y: halves(10), radius: fc.constant(radius) }),
  );
  await fc.assert(
    fc.property(fc.tuple(...wishes), (wanted) => {
      const pile = arrange(wanted, WINDOW);
      for (const [index, { x, y, radius }] of pile.entries()) {
        expect(Math.min(x - radius, 12 - x - radius, y - radius, 5.6 - y - radius)).toBeGreaterThan(-1e-9);
        for (const other of pile.slice(index + 1))
          expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(radius + other.radius - 1e-9);
      }
    }),
    { numRuns: 500 },
  );
});
