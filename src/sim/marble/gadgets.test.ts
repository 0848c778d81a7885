import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollOver } from '../../testing/marble.ts';
import { EAST, scale, SOUTH, unit, vector } from '../core/space/vector.ts';
import { ADDS_AT_EACH_CONTACT, ALWAYS_LIMITED, ANIMATED, HOLDS_ANY_SPEED } from './first-tries.ts';
import { conveyor, deck, magnet, piston, ramp, shuttle, spot, velocityAt, wall } from './pieces.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const last = (rolls) => rolls.at(-1).marble;
const fastest = (rolls) => Math.max(...rolls.map(({ marble }) => marble.velocity.x));

test('a spot on a turntable moves at the turn rate times its distance', () => {
  const table = { ...deck([-3, 3]), motion: { kind: 'turn', degreesPerSecond: 90, from: 0 } };
  expect(velocityAt(table, 77, vector(2, 0, 0)).z).toBeCloseTo(-Math.PI, 2);
});

test('a shuttle carries a ball of any size to its far end, in any direction', async () => {
  await fc.assert(
    fc.property(within(-8, 8), within(0, 3), within(-8, 8), within(0.2, 1), (x, y, z, radius) => {
      const ferry = shuttle(deck([-2, 2]), vector(x, y, z), 5);
      const { position } = last(rollOver([ferry], 150, { radius, start: vector(0, radius, 0) }));
      expect(position).toEqual({
        x: expect.closeTo(x, 3),
        y: expect.closeTo(y + radius, 3),
        z: expect.closeTo(z, 3),
      });
    }),
    { numRuns: 40 },
  );
});

test('an animated platform leaves the marble where it was', () => {
  const rolls = rollOver([shuttle(deck([-2, 2]), vector(8, 0, 0), 4)], 90, { rules: ANIMATED });
  expect([rolls[45].marble.position.x, last(rolls).position.y < 0]).toEqual([0, true]);
});

test('a belt gives its own speed however often the marble bounces, and the first try stacks up', () => {
  const belt = [conveyor(deck([-2, 400]), EAST)];
  const drop = { start: spot(0, 3), bounce: 0.7, beltSpeed: 3, rollingDrag: 0 };
  expect(fastest(rollOver(belt, 300, drop))).toBeCloseTo(3, 9);
  expect(fastest(rollOver(belt, 300, { ...drop, rules: ADDS_AT_EACH_CONTACT }))).toBeGreaterThan(9);
});

test('a belt on a moving platform adds to the platform', () => {
  const piece = {
    ...conveyor(deck([-9, 90]), EAST),
    motion: { kind: 'slide', velocity: vector(2, 0, 0), from: 0.1, until: 9 },
  };
  expect(last(rollOver([piece], 60, { beltSpeed: 3 })).velocity.x).toBeCloseTo(5, 6);
});

test('a magnet cuts speed and spin once across two tiles, and ignores the stick', () => {
  const floors = [magnet(deck([-1, 1])), magnet(deck([1, 9]))];
  const { velocity, spin } = last(
    rollOver(floors, 90, { velocity: scale(EAST, 9), magnetCut: 2 / 3, stick: vector(-1, 0, 0), push: 0 }),
  );
  expect([velocity.x, spin.z]).toEqual([expect.closeTo(3, 1), expect.closeTo(-6, 1)]);
  const steered = rollOver(floors, 90, { velocity: scale(EAST, 9), stick: SOUTH });
  expect(last(steered).velocity.z).toBeCloseTo(steered[2].marble.velocity.z, 9);
});

test('a magnet holds a marble to its speed on a slope', () => {
  const rolls = rollOver([magnet(ramp([-4, 40], [0.4, -4]))], 120, {
    velocity: vector(9, -0.9, 0),
    lava: -9,
  });
  expect(rolls[119].marble.velocity.x).toBeCloseTo(rolls[20].marble.velocity.x, 6);
});

test('a marble at rest on a magnet, or against a wall on one, can drive off', () => {
  const floors = [magnet(deck([-9, 9])), wall([2, 3], 0)];
  const west = { stick: vector(-1, 0, 0) };
  expect(last(rollOver(floors, 120, west)).position.x).toBeLessThan(-3);
  expect(last(rollOver(floors, 120, { ...west, rules: HOLDS_ANY_SPEED })).position.x).toBeGreaterThan(-0.2);
  expect(last(rollOver(floors, 240, { ...west, velocity: scale(EAST, 9) })).position.x).toBeLessThan(-1);
});

test('a piston gives one speed along its axis, whatever the approach and the drop', async () => {
  const axis = unit(vector(3, 4, 0));
  await fc.assert(
    fc.property(within(-8, 8), within(0, 5), (approach, drop) => {
      const rolls = rollOver([piston(deck([-20, 20]), 1, axis)], 60, {
        start: spot(0, drop),
        velocity: scale(EAST, approach),
        speedLimit: 14,
      });
      const { x, y } = rolls.find(({ marble }) => marble.fired).marble.velocity;
      expect(0.6 * x + 0.8 * (y + 20 / 60)).toBeCloseTo(12, 9);
    }),
    { numRuns: 40 },
  );
});

test('the limit holds the stick, lets a belt past it, and does not give lost speed back', () => {
  const floors = [deck([-2, 20]), conveyor(deck([20, 26]), EAST), deck([26, 400])];
  const held = rollOver(floors, 200, { stick: EAST });
  expect(fastest(held.filter(({ marble }) => marble.position.x < 20))).toBeCloseTo(9, 0);
  expect(fastest(held)).toBeCloseTo(15, 0);
  expect(fastest(rollOver(floors, 200, { stick: EAST, rules: ALWAYS_LIMITED }))).toBeLessThan(9.5);
  const coasted = rollOver([conveyor(deck([-2, 6]), EAST), deck([6, 400])], 90);
  expect(last(coasted).allowance).toBeLessThan(9);
});
