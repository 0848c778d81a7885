import { expect, test } from 'vitest';
import { rollOver, TUNING } from '../../testing/marble.ts';
import { EAST, vector, ZERO } from '../core/space/vector.ts';
import { conveyor, deck, magnet, piston, ramp, shuttle, spot, wall } from './pieces.ts';
import { hasRoom, SAFE_LIST } from './respawn.ts';

const sceneOf = (pieces, tick = 0) => ({
  course: { pieces, start: spot(-50), lava: -3 },
  tick,
  tuning: TUNING,
});
const FLOOR = deck([-5, 5]);

test.each([
  ['a slope', ramp([-5, 5], [-0.1, 0.1])],
  ['a platform at rest', shuttle(FLOOR, EAST, 9)],
  ['a belt', conveyor(FLOOR, EAST)],
  ['a magnet', magnet(FLOOR)],
  ['a piston', piston(FLOOR)],
  ['an edge', deck([-5, 0.8])],
  ['a narrow bridge', deck([-5, 5], 0, [-0.8, 0.8])],
  ['a floor far below', deck([-5, 5], -1)],
])('%s is no place for a point, and a plain floor is', (_, piece) => {
  expect([piece, FLOOR].map((one) => hasRoom(spot(0), sceneOf([one])))).toEqual([false, true]);
});

test('the search passes over a point that something is about to reach, and falls back to the start', () => {
  const scene = sceneOf([FLOOR, shuttle(wall([2, 4], 5), vector(0, -5, 0), 5)]);
  expect(SAFE_LIST.choose([spot(-3), spot(0), spot(3)], scene, ZERO)).toEqual({
    place: spot(0),
    refused: [spot(3)],
  });
  expect(SAFE_LIST.choose([spot(3)], scene, ZERO).place).toEqual(spot(-50));
});

test('the list is bounded, and waiting does not flush it', () => {
  expect(rollOver([deck([-5, 200])], 900, { stick: EAST }).at(-1).points).toHaveLength(16);
  expect(rollOver([FLOOR], 900).at(-1).points).toHaveLength(1);
});

test('a marble comes back with no speed or spin, and the clock has run on', () => {
  const back = rollOver([FLOOR], 200, { stick: EAST }).find(({ search }) => search);
  expect(back).toMatchObject({
    falls: 1,
    marble: { velocity: ZERO, allowance: 0, position: back.points.at(-1) },
  });
  expect(Math.hypot(...Object.values(back.marble.spin))).toBe(0);
  expect(back.tick).toBeGreaterThan(90);
});
