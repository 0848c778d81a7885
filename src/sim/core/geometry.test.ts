import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgesOf, gapToPolygon, segmentHits } from './geometry.ts';

const outline = (...corners) => corners.map(([x, y]) => ({ x, y }));
const SQUARE = edgesOf(outline([-1, -1], [1, -1], [1, 1], [-1, 1]));
const coordinate = fc.double({ min: -5, max: 5, noNaN: true });

test('the gap to a square is its signed distance', async () => {
  await fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      const [dx, dy] = [Math.abs(x) - 1, Math.abs(y) - 1];
      const gap = {};
      gapToPolygon(gap, x, y, SQUARE);
      expect(gap.distance).toBeCloseTo(
        Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0),
        9,
      );
      expect(Math.hypot(gap.nx, gap.ny)).toBeCloseTo(1, 9);
    }),
  );
});

test('a segment hits only what it reaches', () => {
  expect(segmentHits({ x: 0, y: 3 }, { x: 0, y: 0.9 }, SQUARE)).toBe(true);
  expect(segmentHits({ x: 0, y: 3 }, { x: 0, y: 1.1 }, SQUARE)).toBe(false);
  expect(segmentHits({ x: 0, y: 3 }, { x: 3, y: 0 }, SQUARE)).toBe(false);
  expect(segmentHits({ x: -3, y: 0 }, { x: 3, y: 0 }, SQUARE)).toBe(true);
});

test('a clockwise or dented outline is refused', () => {
  expect(() => edgesOf(outline([0, 0], [0, 1], [1, 0]))).toThrow(/anticlockwise/);
  expect(() => edgesOf(outline([0, 0], [2, 0], [2, 2], [1, 0.5], [0, 2]))).toThrow(/convex/);
});
