import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAT, play } from '../../testing/snowball.ts';
import { steerBySign, unitySign } from './first-tries.ts';
import { steer } from './momentum.ts';

const STATS = { acceleration: 20, idleBraking: 16, reverseBraking: 60 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const stats = fc.record({
  acceleration: between(4, 100),
  idleBraking: between(4, 100),
  reverseBraking: between(4, 120),
});

function ticksToCap(rule, direction) {
  let vx = 0;
  for (let tick = 1; tick < 100; tick++) {
    vx = rule(vx, direction, 8, STATS);
    if (vx * direction > 8 - 1e-9) return tick;
  }
  return 'never';
}

test.each([
  ['Unity at 60 Hz', steerBySign(unitySign), [24, 22]],
  ['Unity at 50 Hz', steerBySign(unitySign, 0.02), [20, 18]],
  ['JavaScript or Godot', steerBySign(Math.sign), ['never', 'never']],
  ['our rule', steer, [24, 24]],
])('ticks to the cap, right and left: %s', (_, rule, expected) => {
  expect([ticksToCap(rule, 1), ticksToCap(rule, -1)]).toEqual(expected);
});

test('steering is mirror symmetric', async () => {
  await fc.assert(
    fc.property(
      between(-20, 20),
      fc.constantFrom(-1, 0, 1),
      between(0, 14),
      stats,
      (vx, direction, cap, rates) => {
        expect(steer(vx, direction, cap, rates) + steer(-vx, -direction, cap, rates)).toBeCloseTo(0, 12);
      },
    ),
  );
});

test('a held key never slows the ball, nor pushes it past the cap', async () => {
  await fc.assert(
    fc.property(between(0, 30), between(0, 14), stats, (vx, cap, rates) => {
      expect(steer(vx, 1, cap, rates)).toBeGreaterThanOrEqual(vx);
      expect(steer(vx, 1, cap, rates)).toBeLessThanOrEqual(Math.max(vx, cap) + 1e-12);
    }),
  );
});

test('idle braking stops at zero', () => {
  expect(steer(0.1, 0, 8, STATS)).toBe(0);
  expect(steer(8, 0, 8, STATS)).toBeCloseTo(8 - 16 / 60, 12);
});

test('speed survives a jump, and a standing jump reaches only the air speed', () => {
  const inAir = (level) =>
    play({ level, tuning: { friction: 0 }, ticks: 40 }, () => ({ move: 1, held: true })).at(-1).vx;
  expect(inAir({ ...FLAT, player: { x: 0, y: 0, vx: 12 } })).toBeCloseTo(12, 6);
  expect(inAir(FLAT)).toBeCloseTo(4, 6);
});

test.each([
  [20, 36],
  [60, 16],
])('rolling with an acceleration of %s takes %s ticks to reach top speed', (acceleration, ticks) => {
  // Two thirds of the push predicts 36 and 12. The harder push slips.
  expect(play({ tuning: { acceleration } }, () => ({ move: 1 })).find(({ vx }) => vx >= 8 * 0.99).tick).toBe(
    ticks,
  );
});

test('a parked ball neither creeps nor turns', () => {
  const frames = play({ ticks: 400 }, (tick) => ({ move: tick < 45 ? 1 : 0 }));
  expect([frames[400].x, frames[400].angle]).toEqual([frames[200].x, frames[200].angle]);
});
