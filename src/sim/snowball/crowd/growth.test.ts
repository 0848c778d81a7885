import { expect, test } from 'vitest';
import { eventsOf, playCrowd } from '../../../testing/crowd.ts';
import { block, ENDLESS_FLOOR, mound, slab } from '../level.ts';
import { SIZES } from '../sizes.ts';
import { distanceMoved, dropRemainder, growAnyway } from './first-tries.ts';
import { WITHOUT } from './without.ts';

const right = () => ({ move: 1 });
const roofed = (height, to = 1000) => [ENDLESS_FLOOR, slab(-5, to, height, height + 50)];

test('a ball grows at 12 and 30 tiles, through colliders of 0.8, 1.8 and 2.6, and goes inert at 54', () => {
  const frames = playCrowd({ ticks: 600 }, right);
  expect([...new Set(frames.map(({ radius }) => radius * 2))]).toEqual([0.8, 1.8, 2.6]);
  const places = [...eventsOf(frames, 'grew'), ...eventsOf(frames, 'inert')].map(({ x }) => x);
  expect(places).toHaveLength(3);
  [12, 30, 54].forEach((x, index) => expect(Math.abs(places[index] - x)).toBeLessThan(0.2));
  expect(frames.at(-1)).toMatchObject({ vx: 0, spin: 0, player: { inert: true, progress: 1 } });
});

test.each([
  ['small', 1],
  ['medium', 2],
  ['large', 3],
])('a %s ball passes a gap of %i tiles, and no lower one', (name, gap) => {
  const reach = (height) => {
    const level = { solids: roofed(height), player: { x: -8, y: 0, size: SIZES[name] } };
    return playCrowd({ level, rules: WITHOUT.growth, ticks: 240 }, right).at(-1).x;
  };
  expect(reach(gap)).toBeGreaterThan(0);
  expect(reach(gap - 0.9)).toBeLessThan(-5);
});

test('flying, falling and pushing a wall gather no snow', () => {
  const drop = playCrowd({ level: { player: { x: 0, y: 6 } } });
  expect(drop.at(-1).player.progress).toBeLessThan(0.001);
  const flight = playCrowd({ level: { player: { x: 0, y: 0, vx: 8 } }, ticks: 40 }, () => ({
    move: 1,
    held: true,
  }));
  expect(flight.at(-1).x).toBeGreaterThan(5);
  expect(flight.at(-1).player.progress).toBe(0);
  const push = playCrowd({ level: { solids: [ENDLESS_FLOOR, block(0.4, 50, 9)] }, ticks: 600 }, right);
  expect(push.at(-1).player.progress).toBeLessThan(0.02);
});

test('a slope counts along its surface, and has room to grow on', () => {
  const level = { solids: [mound([-8, 6], [40, -30])], player: { x: 0, y: 0.1 } };
  const [grew] = eventsOf(playCrowd({ level }, right), 'grew');
  // A 3-4-5 slope: 12 tiles along it are 9.6 across.
  expect(Math.abs(grew.x - 9.6)).toBeLessThan(0.4);
});

test('the remainder is carried, so the total does not depend on the speed', () => {
  const overshoot = (vx, rules) => {
    const frames = playCrowd(
      { level: { player: { x: 0, y: 0, vx } }, tuning: { friction: 0 }, rules, ticks: 250 },
      right,
    );
    const { x, player } = frames.find(({ player }) => player.size === 3);
    return x - frames[0].x - (12 + 18 + player.progress * 24);
  };
  for (const vx of [9, 13, 29]) expect(overshoot(vx)).toBeCloseTo(0, 6);
  expect(overshoot(29, { remainder: dropRemainder })).toBeGreaterThan(0.3);
});

test('a teleport is not rolling', () => {
  const level = { portals: [{ from: { x: 2, y: 0.4 }, to: { x: 40, y: 0 } }] };
  const last = (rules) => playCrowd({ level, rules, ticks: 40 }, right).at(-1);
  expect(last().x).toBeGreaterThan(40);
  expect(last().player.progress).toBeLessThan(0.3);
  expect(last().player.size).toBe(1);
  expect(last({ rolled: distanceMoved }).player.size).toBeGreaterThan(1);
});

test('a ball in a low tunnel waits, banks nothing, and grows at the exit', () => {
  const frames = playCrowd({ level: { solids: roofed(1, 25) }, ticks: 240 }, right);
  const [grew, ...more] = eventsOf(frames, 'grew');
  expect(more).toEqual([]);
  expect(grew.x).toBeGreaterThan(25);
  expect(grew.x).toBeLessThan(26.1);
  expect(frames[grew.tick].player.progress).toBeLessThan(0.01);
  expect(Math.max(...frames.map(({ player }) => player.progress))).toBe(1);
});

test('without the wait it ends up inside the roof', () => {
  const last = playCrowd(
    { level: { solids: roofed(1) }, rules: { roomToGrow: growAnyway }, ticks: 200 },
    right,
  ).at(-1);
  expect(last.y + last.radius).toBeGreaterThan(1.3);
});

test('a ball against a wall grows away from it', () => {
  const level = { solids: [ENDLESS_FLOOR, block(0.4, 50, 9)], player: { x: 0, y: 0, progress: 1 } };
  const last = playCrowd({ level, ticks: 30 }).at(-1);
  expect(last.x).toBeCloseTo(-0.5, 1);
  expect(last.y).toBeCloseTo(0.9, 1);
});

test('speed survives growth, unless that is switched off', () => {
  const speed = (rules) => playCrowd({ rules, ticks: 300 }, right).at(-1).vx;
  expect(speed()).toBeCloseTo(8, 0);
  expect(speed(WITHOUT.keptSpeed)).toBeLessThan(5);
});
