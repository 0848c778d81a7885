import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { acos, atan2 } from './angles.ts';
import { block, clearance, groundNear, pole, tiltSolid } from './solids.ts';
import { angleBetween, coordinates, EAST, turn, unit, UP, vector, ZERO } from './vector.ts';

const near = (v) => coordinates(v).map((part) => +part.toFixed(6) + 0);

test('atan2 and acos agree with the native ones to 1e-14', async () => {
  const part = fc.double({ min: -1e6, max: 1e6, noNaN: true }).filter((value) => value !== 0);
  await fc.assert(
    fc.property(part, part, fc.double({ min: -1, max: 1, noNaN: true }), (y, x, cosine) => {
      expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-14);
      expect(Math.abs(acos(cosine) - Math.acos(cosine))).toBeLessThan(1e-14);
    }),
    { numRuns: 2000 },
  );
  expect([atan2(0, 0), atan2(0, -1), acos(1 + 1e-12)]).toEqual([0, Math.PI, 0]);
});

test('turns follow the right-hand rule', () => {
  expect(near(turn(EAST, UP, 90))).toEqual([0, 0, -1]);
  expect(near(turn(vector(1, 2, 3), unit(vector(1, 1, 1)), 120))).toEqual([3, 1, 2]);
  expect(angleBetween(EAST, vector(-1, 1, 0))).toBeCloseTo(135, 12);
});

test('measures the way to the nearest solid', () => {
  const solids = [block([0, 2], [-1, 0], [0, 2]), pole(vector(10, 0, 0), 3, 0.5)];
  expect(clearance(solids, vector(-3, 4, 1))).toBeCloseTo(5);
  expect(clearance(solids, vector(10, 1, 2))).toBeCloseTo(1.5);
  expect(clearance(solids, vector(1, -0.5, 1))).toBeLessThan(0);
});

test('a slope is ground, and a wall or a ceiling is not', () => {
  const slab = block([-2, 2], [-1, 0], [-2, 2]);
  expect(near(groundNear([tiltSolid(slab, 30)], vector(0, 0.5, 0), 0.5))).toEqual([-0.5, 0.866025, 0]);
  for (const point of [vector(2.4, -0.5, 0), vector(0, -1.4, 0), vector(0, 0.6, 0)])
    expect(groundNear([slab], point, 0.5)).toBeUndefined();
  expect(unit(ZERO, UP)).toBe(UP);
});
