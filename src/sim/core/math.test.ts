import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, seededRandom, sin } from './math.ts';

test('sin and cos agree with the native ones to 1e-12', async () => {
  await fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (angle) => {
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-12);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-12);
    }),
    { numRuns: 2000 },
  );
});

test('a seed gives the same even spread of numbers each time', () => {
  const draw = (seed) => Array.from({ length: 5000 }, seededRandom(seed));
  expect(draw(7)).toEqual(draw(7));
  expect(draw(7)).not.toEqual(draw(8));
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(Math.abs(draw(7).filter((value) => Math.floor(value * 10) === tenth).length - 500)).toBeLessThan(
      80,
    );
  }
});
