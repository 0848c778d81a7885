import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  add,
  along,
  angleBetween,
  cross,
  distance,
  dot,
  magnitude,
  subtract,
  turn,
  unit,
  UP,
  vector,
  ZERO,
} from '../core/space/vector.ts';
import { evaluate } from './curve.ts';
import { CURVE_PARAMS, curveOf } from './params.ts';
import { flingSpeed, guarded, towardMidLink, towardPartner, unguarded, WIDEST } from './rules.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const anyPoint = fc.record({ x: within(-50, 50), y: within(-50, 50), z: within(-50, 50) });
const centimetres = fc.integer({ min: -600, max: 600 }).map((value) => value / 100);
const plainPoint = fc.record({ x: centimetres, y: centimetres, z: centimetres });
const anyAxis = plainPoint.map((v) => unit(v, UP));
const anyCurve = fc
  .record(
    Object.fromEntries(Object.entries(CURVE_PARAMS).map(([key, { min, max }]) => [key, within(min, max)])),
  )
  .map(curveOf);
const constant = (y) => [{ x: 0, y, slope: 0 }];

const anyThree = fc.oneof(
  fc.tuple(anyPoint, anyPoint, anyPoint),
  fc
    .tuple(plainPoint, plainPoint)
    .chain(([p, q]) => fc.constantFrom([p, p, q], [p, q, p], [p, q, q], [p, p, p])),
  fc
    .tuple(plainPoint, fc.oneof(anyAxis, fc.constant(UP)), centimetres, centimetres)
    .map(([p, line, s, t]) => [p, along(p, line, s), along(p, line, t)]),
);

const bent = fc.tuple(plainPoint, plainPoint, plainPoint).filter(([p1, p2, mid]) => {
  const theta = angleBetween(subtract(p2, p1), subtract(mid, p1));
  return theta > 1.1 && theta < 178.9;
});

test('gives the direction worked out by hand', () => {
  const direction = guarded({ p1: ZERO, p2: vector(4, 0, 0), mid: vector(2, 0, 1) }, constant(20));
  expect(distance(direction, vector(0.2902, 0, 0.957))).toBeLessThan(1e-4);
  expect(flingSpeed({ p1: ZERO, mid: vector(0, 3, 4) }, { baseSpeed: 14, speedPerMetre: 4 })).toBe(34);
});

test('is finite and of unit length for any three points, coincident and collinear ones included', async () => {
  const ground = fc.option(anyAxis, { nil: undefined });
  await fc.assert(
    fc.property(anyThree, anyCurve, ground, fc.boolean(), ([p1, p2, mid], curve, ground, snagged) => {
      expect(magnitude(guarded({ p1, p2, mid, ground, snagged }, curve))).toBeCloseTo(1, 7);
    }),
    { numRuns: 5000 },
  );
});

test('outside the guards, lies in the plane of the points, on the far side of B from A', async () => {
  await fc.assert(
    fc.property(bent, anyCurve, ([p1, p2, mid], curve) => {
      const [a, b] = [subtract(p2, p1), subtract(mid, p1)];
      const normal = unit(cross(a, b));
      const direction = guarded({ p1, p2, mid }, curve);
      expect(dot(direction, normal)).toBeCloseTo(0, 9);
      expect(dot(cross(unit(b), direction), normal)).toBeGreaterThan(-1e-9);
      expect(angleBetween(a, direction)).toBeLessThan(Math.max(WIDEST, angleBetween(a, b)) + 1e-6);
    }),
    { numRuns: 2000 },
  );
});

test('outside the guards, turns and moves with the scene', async () => {
  await fc.assert(
    fc.property(
      bent,
      anyCurve,
      anyAxis,
      within(-180, 180),
      plainPoint,
      (points, curve, axis, angle, shift) => {
        const aim = ([p1, p2, mid]) => guarded({ p1, p2, mid }, curve);
        const moved = points.map((point) => add(turn(point, axis, angle), shift));
        expect(distance(aim(moved), turn(aim(points), axis, angle))).toBeLessThan(1e-7);
      },
    ),
    { numRuns: 2000 },
  );
});

test('on open floor the bare rule aims into the ground, and the guard lobs at 45°', () => {
  const now = { p1: vector(0, 0.5, 0), p2: vector(5, 0.5, 0), mid: vector(2.5, 0.1, 0), ground: UP };
  expect(unguarded(now, constant(60)).y).toBeLessThan(-0.9);
  expect(distance(guarded(now, constant(60)), vector(Math.SQRT1_2, Math.SQRT1_2, 0))).toBeLessThan(1e-12);
});

test('a straight rope in the air turns toward up', () => {
  const direction = guarded({ p1: ZERO, p2: vector(0, 0, 6), mid: vector(0, 0, 3) }, constant(60));
  expect(distance(direction, vector(0, Math.sqrt(3) / 2, 0.5))).toBeLessThan(1e-12);
});

test('the prototypes add up to the whole vector, and only when p1 is well below', () => {
  const below = { p1: ZERO, p2: vector(3, 3, 0), mid: vector(-4, 2, 0) };
  expect(distance(towardPartner(below), vector(0.6, 0.8, 0))).toBeLessThan(1e-12);
  expect(distance(towardMidLink(below), vector(-0.8, 0.6, 0))).toBeLessThan(1e-12);
  expect(towardPartner({ ...below, p2: vector(3, 0, 0) })).toEqual(vector(1, 0, 0));
});

test('a curve with the values and slopes of a cubic is that cubic, and is level beyond its ends', () => {
  const cubic = (x) => x ** 3 - 4 * x + 1;
  const curve = [-1, 0.5, 3].map((x) => ({ x, y: cubic(x), slope: 3 * x * x - 4 }));
  for (const x of [-1, -0.3, 0.5, 1.7, 3]) expect(evaluate(curve, x)).toBeCloseTo(cubic(x), 12);
  expect([evaluate(curve, -9), evaluate(curve, 9)]).toEqual([4, 16]);
});
