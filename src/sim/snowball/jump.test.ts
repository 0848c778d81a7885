import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULTS, play, rise } from '../../testing/snowball.ts';
import { heldJump, solveJump, textbookApex } from './jump-math.ts';
import { extraGravity, velocityCut } from './jump-styles.ts';
import { block, ENDLESS_FLOOR } from './level.ts';

const WORKED = { impulse: 12, holdAcceleration: 25, maxHold: 0.35, gravity: 40 };
const holding = () => ({ held: true });
const between = (min, max) => fc.double({ min, max, noNaN: true });

test.each([
  [0.35, 3.751, 3.851],
  [0, 1.7, 1.8],
])('a hold of %s s reaches %s tiles, where the textbook says %s', (maxHold, apex, textbook) => {
  const tuning = { ...WORKED, maxHold };
  expect(rise(play({ tuning }, holding))).toBeCloseTo(apex, 3);
  expect(heldJump(tuning).apex).toBeCloseTo(apex, 3);
  expect(textbookApex(tuning)).toBeCloseTo(textbook, 3);
});

test('the sum ends at the peak when the ball peaks during the hold', () => {
  const tuning = { impulse: 5, holdAcceleration: 10, maxHold: 0.6, gravity: 70 };
  // Speeds of 4, 3, 2, 1 and 0 tiles/s, for a tick each.
  expect(heldJump(tuning).apex).toBeCloseTo(10 / 60, 9);
  expect(rise(play({ tuning }, holding))).toBeCloseTo(10 / 60, 6);
});

test('a longer press never jumps lower, in any style', () => {
  for (const rules of [{}, { rise: velocityCut(0.4) }, { rise: extraGravity(3) }]) {
    const heights = [1, 3, 6, 10, 15].map((ticks) =>
      rise(play({ rules }, (tick) => ({ held: tick < ticks }))),
    );
    heights.slice(1).forEach((height, index) => expect(height).toBeGreaterThan(heights[index]));
  }
});

test('a released hold cannot be picked up again', () => {
  const once = rise(play({}, (tick) => ({ held: tick < 3 })));
  expect(rise(play({ ticks: 30 }, (tick) => ({ held: tick !== 3 })))).toBeCloseTo(once, 9);
});

test('a solved jump meets its goal when it is run', async () => {
  const goals = fc.record({
    height: between(1, 4.5),
    time: between(0.25, 0.8),
    lift: between(0, 0.8),
    maxHold: between(0, 0.6),
  });
  await fc.assert(
    fc.property(goals, (goal) => {
      const frames = play({ tuning: solveJump(goal), ticks: 60 }, holding);
      expect(rise(frames)).toBeCloseTo(goal.height, 2);
      const top = frames.reduce((best, frame) => (frame.y > best.y ? frame : best));
      expect(Math.abs(top.tick - goal.time * 60)).toBeLessThanOrEqual(0.5 + 1e-9);
    }),
  );
});

describe('at a wall', () => {
  test.each([
    [0, 3.31],
    [8, 4.26],
  ])('a boost of %s reaches %s tiles', (wallBoost, apex) => {
    const level = { solids: [ENDLESS_FLOOR, block(0.4, 9, 20)], player: { x: 0, y: 0 } };
    expect(
      rise(play({ tuning: { ...WORKED, wallBoost }, level }, () => ({ move: 1, held: true }))),
    ).toBeCloseTo(apex, 2);
  });

  /** Out of 49 running take-offs, an eighth of a tile apart. */
  function clearances(tuning) {
    const level = { solids: [ENDLESS_FLOOR, block(8, 90, 4)], player: { x: -4, y: 0 } };
    const clears = (at) =>
      play({ tuning, level, ticks: 220 }, (_, { x }) => ({ move: 1, held: x >= at })).at(-1).x > 8.5;
    return Array.from({ length: 49 }, (_, index) => 7.59 - index / 8).filter(clears).length;
  }

  test('a spinning ball crosses a lip above its apex', () => {
    expect(Math.abs(clearances({ ...WORKED, wallBoost: 0 }) - 31)).toBeLessThanOrEqual(1);
  });

  test('with the default values, four tiles need the boost', () => {
    expect(DEFAULTS.impulse).toBe(11);
    expect(clearances({ wallBoost: 0 })).toBe(0);
    expect(Math.abs(clearances({}) - 14)).toBeLessThanOrEqual(1);
  });
});
