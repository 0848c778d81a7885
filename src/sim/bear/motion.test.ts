import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TUNING } from '../../testing/bear.ts';
import { factorAt } from './air.ts';
import { airborne, standing } from './bear.ts';
import { slideAsPublished, slideBrakingFirst } from './first-tries.ts';
import { makeFloe } from './floe.ts';
import { slide } from './slope.ts';
import { stepBear } from './step.ts';

const H = 0.02;
const IDLE = { move: 0, held: false };
const radians = (degrees) => (degrees * Math.PI) / 180;
const between = (min, max) => fc.double({ min, max, noNaN: true });
const slope = (tilt, grip = 1) => makeFloe({ left: -500, length: 1000, height: 500, tilt, grip });
const resting = (floe, speed = 0) => standing(floe, { x: 0, speed });

function after(
  ticks,
  bear,
  { keys = IDLE, floes = bear.floe ? [bear.floe] : [], rule = slide, ...tuning } = {},
) {
  for (let tick = 0; tick < ticks; tick++) stepBear(bear, keys, floes, { ...TUNING, ...tuning }, rule);
  return bear;
}

describe('in the air', () => {
  test('one tick is the two published equations, velocity first', () => {
    const { x, y, vx, vy } = after(1, airborne(0, 10, 5, 3), { keepX: 0.9, keepY: 0.8, gravity: 25 });
    expect([vx, vy, x, y]).toEqual([4.5, 2, 0.09, 10.04].map((value) => expect.closeTo(value, 12)));
  });

  test('a fall settles at −bg/(1−b), from above or below', () => {
    for (const vy of [0, -60])
      expect(after(600, airborne(0, 1e4, 0, vy), { keepY: 0.95, gravity: 25 }).vy).toBeCloseTo(-9.5, 9);
  });

  test('sideways travel approaches v₀a/(1−a), and never passes it', () => {
    const bear = airborne(0, 1e4, 10, 0);
    for (let tick = 0; tick < 400; tick++) expect(after(1, bear, { keepX: 0.96 }).x).toBeLessThan(4.8);
    expect(bear.x).toBeCloseTo(4.8, 5);
  });

  test('the keys do nothing', () => {
    expect(after(20, airborne(0, 50, 3, 0), { keys: { move: -1, held: true } })).toEqual(
      after(20, airborne(0, 50, 3, 0)),
    );
  });

  test('a converted factor drags as much in a second at any rate', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 15, max: 360 }), between(0.9, 1), (rate, keep) => {
        expect(factorAt(rate, keep) ** rate).toBeCloseTo(keep ** 50, 10);
      }),
    );
  });
});

describe('on a floe', () => {
  test('as published, a resting bear speeds up to cd/(1−c); fixed, it stays', () => {
    const tuning = { keepAlong: 0.98, grip: 0.05 / H };
    expect(after(1000, resting(slope(0)), { ...tuning, rule: slideAsPublished }).speed).toBeCloseTo(2.45, 6);
    expect(after(1000, resting(slope(0)), tuning)).toMatchObject({ x: 0, speed: 0 });
  });

  test('with no key, it stands exactly still while tan θ ≤ d/g, and otherwise slides downhill', async () => {
    await fc.assert(
      fc.property(between(-40, 40), between(2, 20), between(12, 36), (tilt, grip, gravity) => {
        const excess = Math.abs(Math.tan(radians(tilt))) - grip / gravity;
        fc.pre(Math.abs(excess) > 1e-9);
        const { x } = after(50, resting(slope(tilt)), { grip, gravity });
        expect(Math.sign(x) + 0).toBe(excess < 0 ? 0 : -Math.sign(tilt));
      }),
    );
  });

  test('with no key, a tick is c(u − clamp(u, ±d·cos θ))', async () => {
    await fc.assert(
      fc.property(between(-9, 9), between(-30, 30), (speed, tilt) => {
        const u = speed - 22 * H * Math.sin(radians(tilt));
        const limit = 12 * H * Math.cos(radians(tilt));
        expect(slide(speed, 0, slope(tilt), TUNING)).toBeCloseTo(
          0.975 * (u - Math.max(-limit, Math.min(u, limit))),
          12,
        );
      }),
    );
  });

  test('braking against v alone creeps, however good the grip', () => {
    for (const grip of [12, 1000])
      expect(after(100, resting(slope(-30)), { grip: grip + 10, rule: slideBrakingFirst }).speed).toBeCloseTo(
        0.975 * 11 * H,
        9,
      );
  });

  test('the push is clamped to ±d·cos θ', () => {
    const gain = (push, share) =>
      slide(1, 1, slope(-60, share), { ...TUNING, push, gravity: 0, keepAlong: 1 }) - 1;
    expect([gain(4, 1), gain(14, 1), gain(14, 0.5)]).toEqual(
      [4, 6, 3].map((force) => expect.closeTo(force * H, 12)),
    );
  });

  test('the rule is mirror symmetric, and "slower" never brakes worse than no key', async () => {
    await fc.assert(
      fc.property(between(1, 9), between(-1, 1), between(-20, 20), (speed, move, tilt) => {
        expect(slide(-speed, -move, slope(-tilt), TUNING)).toBeCloseTo(
          -slide(speed, move, slope(tilt), TUNING),
          12,
        );
        expect(slide(speed, -1, slope(tilt), TUNING)).toBeLessThanOrEqual(
          slide(speed, 0, slope(tilt), TUNING),
        );
      }),
    );
  });
});

describe('the jump', () => {
  const VACUUM = { keepX: 1, keepY: 1, gravity: 0 };
  const release = (ticks, bear) =>
    after(1, after(ticks, bear, { ...VACUUM, keys: { move: 0, held: true } }), VACUUM);

  test('waits for the release, and grows with the hold up to a full charge', () => {
    expect(after(200, resting(slope(0)), { keys: { move: 0, held: true } }).floe).toBeDefined();
    expect([1, 10, 25, 200].map((ticks) => release(ticks, resting(slope(0))).vy)).toEqual(
      [3.8, 6.5, 11, 11].map((speed) => expect.closeTo(speed, 9)),
    );
  });

  test('leaves along the normal, on top of the running speed', () => {
    const { vx, vy } = after(1, { ...resting(slope(30), 4), charge: 25 }, VACUUM);
    expect([vx, vy]).toEqual(
      [4 * Math.sqrt(0.75) - 5.5, 2 + 11 * Math.sqrt(0.75)].map((value) => expect.closeTo(value, 9)),
    );
  });

  test('is lost by running off the edge, which comes when the whole box has left it', () => {
    const bear = resting(makeFloe({ left: -5, length: 5 }), 2);
    const keys = { move: 1, held: true };
    while (bear.floe) after(1, bear, { keys });
    expect(bear.x).toBeGreaterThan(0.5);
    expect(bear.x).toBeLessThan(0.6);
    expect(after(1, bear).vy).toBeLessThan(0);
  });
});

describe('collisions', () => {
  const VACUUM = { keepX: 1, keepY: 1, gravity: 0 };
  const floes = [makeFloe({ left: 0, length: 4, height: 2 })];

  test('a landing keeps only the speed along the floe', () => {
    const bear = after(1, airborne(0, 500.01, 3, -8), { ...VACUUM, floes: [slope(-30)] });
    expect(bear.speed).toBeCloseTo(3 * Math.sqrt(0.75) + 4, 9);
    expect(bear.vy / bear.vx).toBeCloseTo(-Math.tan(radians(30)), 9);
  });

  test('the box lands by its corner, and scrambles up a tenth of a tile', () => {
    expect(after(10, airborne(-0.45, 2.2, 0, -3), { floes }).floe).toBe(floes[0]);
    expect(after(1, airborne(-0.55, 1.92, 5, 0), { ...VACUUM, floes }).floe).toBe(floes[0]);
  });

  test.each([
    [-0.55, 5, -0.5],
    [4.55, -5, 4.5],
  ])('either side ends the run, and the bear drops down it (from %s)', (x, vx, stop) => {
    const bear = after(100, airborne(x, 1.8, vx, 0), { floes });
    expect(bear).toMatchObject({ fate: 'side', x: stop });
    expect(bear.y).toBeLessThanOrEqual(0);
  });

  test('water ends the run, and no key brings the bear back', () => {
    const bear = after(100, airborne(-3, 1, 0, 0), { floes });
    expect(bear.fate).toBe('water');
    expect(after(50, { ...bear }, { floes, keys: { move: 1, held: true } })).toEqual(bear);
  });

  test('no fall is fast enough to pass through a floe', async () => {
    await fc.assert(
      fc.property(between(-500, 0), (vy) => after(100, airborne(2, 9, 0, vy), { floes }).floe === floes[0]),
    );
  });
});
