import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollOver } from '../../testing/marble.ts';
import { EAST, magnitude, scale, unit, vector } from '../core/space/vector.ts';
import { MARBLE_PARAMS } from './params.ts';
import { deck, gapBetween, probe, ramp, shuttle, spot, wall } from './pieces.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const FREE = { rollingDrag: 0, speedLimit: 1000 };
const WIDE = [-500, 500];

test('a flight is the textbook parabola', () => {
  const { marble } = rollOver([], 30, { ...FREE, velocity: vector(3, 8, -2) }).at(-1);
  expect(marble.position).toEqual({
    x: expect.closeTo(1.5),
    y: expect.closeTo(0.5 + 4 - 2.5, 9),
    z: expect.closeTo(-1),
  });
});

test('a solid ball rolls down a slope at five sevenths of the sliding rate', () => {
  const rolls = rollOver([ramp([-8, 40], [6, -30])], 90, { ...FREE, start: vector(0.3, 0.4, 0), lava: -99 });
  const gained = magnitude(rolls[89].marble.velocity) - magnitude(rolls[29].marble.velocity);
  expect(gained).toBeCloseTo((5 / 7) * 20 * 0.6, 6);
  expect(-rolls[89].marble.spin.z * 0.5).toBeCloseTo(magnitude(rolls[89].marble.velocity), 6);
});

test('a seam between two floors gives no bump, at any speed', async () => {
  await fc.assert(
    fc.property(within(1, 30), (speed) => {
      const floors = [deck([-1, 1]), deck([1, 2]), deck([2, 90])];
      for (const { marble } of rollOver(floors, 90, { ...FREE, velocity: scale(EAST, speed) }))
        expect([marble.position.y, marble.velocity.x]).toEqual([
          expect.closeTo(0.5, 9),
          expect.closeTo(speed, 9),
        ]);
    }),
    { numRuns: 30 },
  );
});

test('nothing passes through a floor, a ramp, a lift or a wall, at twice the speed that any tuning can give', async () => {
  const { beltSpeed, launchSpeed } = MARBLE_PARAMS;
  // The strongest belt and piston, end to end, and then a drop.
  const top = 1.2 * beltSpeed.max + 1.4 * launchSpeed.max + 20;
  const floors = [
    deck(WIDE, 0, WIDE),
    ramp(WIDE, [-100, 100], WIDE),
    shuttle(deck(WIDE, 0, WIDE), vector(0, 3, 0), 2, 0.4),
  ];
  await fc.assert(
    fc.property(
      fc.constantFrom(...floors),
      within(5, 2 * top),
      within(-1, 1),
      within(4, 7),
      (floor, speed, lean, height) => {
        const velocity = scale(unit(vector(lean, -1, lean / 2)), speed);
        for (const { marble, tick } of rollOver([floor], 40, {
          ...FREE,
          velocity,
          start: spot(0, height),
          lava: -999,
        })) {
          const { distance, normal } = gapBetween(floor, tick, marble.position);
          expect(Math.min(distance, normal.y)).toBeGreaterThan(0.499);
        }
      },
    ),
  );
  const boxed = [deck(WIDE), wall([5, 5.5], 0, undefined, 50)];
  for (const { marble } of rollOver(boxed, 30, { ...FREE, velocity: scale(EAST, 2 * top) }))
    expect(marble.position.x).toBeLessThan(4.501);
});

test('a marble that leans on a wall rolls along it as fast as one that does not', () => {
  const [leaning, free] = [[wall(WIDE, 0, [0.5, 1])], []].map((rail) =>
    rollOver([deck(WIDE, 0, WIDE), ...rail], 60, { ...FREE, stick: vector(0.7, 0, 0.7) }).at(-1),
  );
  expect(leaning.marble.position.x).toBeCloseTo(free.marble.position.x, 1);
});

test('a press cannot force a marble through the floor', () => {
  const press = shuttle(wall([-2, 2], 1.5), vector(0, -1.5, 0), 3);
  for (const { marble, falls } of rollOver([deck([-9, 9]), press], 200))
    expect([marble.position.y > -0.6, falls]).toEqual([true, 0]);
});

test('a probe finds the nearest top under it, on a ramp too, and nothing past an edge or its reach', () => {
  const pieces = [deck([0, 10], -5), ramp([0, 4], [0, 2])];
  const depth = (x, reach = 99) => probe(pieces, 0, vector(x, 3, 0), reach)?.depth;
  expect([depth(1), depth(5), depth(5, 7), depth(10.01)]).toEqual([
    expect.closeTo(2.5),
    expect.closeTo(8),
    undefined,
    undefined,
  ]);
});
