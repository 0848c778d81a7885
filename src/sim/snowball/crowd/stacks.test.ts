import { expect, test } from 'vitest';
import { CROWD_DEFAULTS, eventsOf, playCrowd, tower } from '../../../testing/crowd.ts';
import { SIZES } from '../sizes.ts';
import { addToCrowd } from './crowd.ts';
import { allJump, driveSelf, walkToCap } from './first-tries.ts';
import { observeStacks } from './frame.ts';
import { spring } from './magnet.ts';
import { WITHOUT } from './without.ts';

const right = () => ({ move: 1 });
const toAndFro = (tick) => ({ move: tick % 240 < 120 ? 1 : -1 });
const SNOWMAN = tower('large', 'medium', 'small');
const crushed = (options) => eventsOf(playCrowd(options), 'crushed').map(({ id }) => id);

test('a stack has a depth, an end, and the summed sizes of the other balls', () => {
  let seen;
  const frames = playCrowd({ level: SNOWMAN, ticks: 5 }, (_tick, _frame, crowd, setup) => {
    seen = observeStacks(crowd.balls[1], 0, setup);
    return {};
  });
  expect(frames.at(-1).stacks.bottom).toEqual({ ids: [2, 1], depth: 2, weight: 5, end: 1 });
  expect(frames.at(-1).stacks.top).toEqual({ ids: [], depth: 0, weight: 0, end: 0 });
  expect(seen).toMatchObject({ top: { weight: 1, end: 0 }, bottom: { weight: 3, end: 1 } });
});

test('forward and back follow the held direction, and are empty without one', () => {
  const level = { others: [0.8, 1.6, -0.8].map((x) => ({ x, y: 0 })) };
  const rows = (move) => {
    const { forward, back } = playCrowd({ level, rules: WITHOUT.magnet, ticks: 1 }, () => ({ move })).at(
      -1,
    ).stacks;
    return [forward.ids, back.ids];
  };
  expect(rows(1)).toEqual([[1, 2], [3]]);
  expect(rows(-1)).toEqual([[3], [1, 2]]);
  expect(rows(0)).toEqual([[], []]);
});

test('two small balls that see each other weigh 1, where a depth cap makes it 20', () => {
  const startInside = (rules) =>
    playCrowd({ rules, ticks: 60 }, (tick, _frame, crowd, setup) => {
      if (tick === 0) addToCrowd(crowd, { x: 0, y: 0 }, setup);
      return {};
    });
  const capped = { walkStack: walkToCap };
  expect(startInside()[1].stacks.top.weight).toBe(1);
  expect(startInside({ ...capped, ...WITHOUT.crushing })[1].stacks.top.weight).toBe(20);
  expect(startInside().at(-1).balls).toHaveLength(2);
  expect(startInside(capped).at(-1).balls).toHaveLength(0);
});

test('a large ball beside a small one is not on top of it', () => {
  const level = { player: { x: -6, y: 0 }, others: [{ x: 0, y: 0, size: SIZES.large }] };
  const frames = playCrowd({ level, rules: WITHOUT.growth, ticks: 300 }, right);
  expect(frames.at(-1).stacks.forward.ids).toEqual([1]);
  expect(frames.at(-1).player.inert).toBe(false);
});

test('a ball that is landed on goes inert', () => {
  const level = { player: { x: 0, y: 3 }, others: [{ x: 0, y: 0, inert: false }] };
  const frames = playCrowd({ level });
  expect(frames[0].others[0].inert).toBe(false);
  expect(eventsOf(frames, 'inert').map(({ id }) => id)).toEqual([1]);
  expect(frames.at(-1).stacks.bottom.ids).toEqual([1]);
});

test('an inert ball ignores the keys and brakes', () => {
  const level = { player: { x: -50, y: 0 }, others: [{ x: 0, y: 0, vx: 6 }] };
  const stop = (inertBraking) =>
    playCrowd({ level, tuning: { inertBraking, friction: 0 } }, () => ({ move: -1, held: true })).at(-1)
      .others[0];
  // v²/2b, less half a tick of travel, plus the tick before the first frame.
  expect(stop(12).x).toBeCloseTo(36 / 24 - 0.05 + 0.1);
  expect(stop(0).vx).toBeCloseTo(6);
});

test('a ball is crushed above its size times the limit, and not at it', () => {
  expect(crushed({ level: tower('small', 'small') })).toEqual([]);
  expect(crushed({ level: tower('small', 'medium') })).toEqual([1]);
  expect(crushed({ level: tower('small', 'small', 'small') })).toEqual([1]);
  expect(crushed({ level: tower('small', 'medium'), tuning: { weightLimit: 2 } })).toEqual([]);
  expect(crushed({ level: tower('small', 'medium'), rules: WITHOUT.crushing })).toEqual([]);
  expect(playCrowd({ level: tower('small', 'medium') }).at(-1).y).toBeCloseTo(0.9, 1);
});

test('the spring matches a worked value, and is clamped by its length', () => {
  // k = 986.96, c = 62.83, and the divisor is 2.3214.
  expect(spring({ x: 0.1, y: 0 }, { x: 0.5, y: 0 }, CROWD_DEFAULTS).x).toBeCloseTo(25.44, 2);
  const { x, y } = spring({ x: 3, y: 4 }, { x: 0, y: 0 }, CROWD_DEFAULTS);
  expect(x).toBeCloseTo(48);
  expect(y).toBeCloseTo(64);
});

test('a three-ball snowman stays up through 60 s of driving and reversing', () => {
  const frames = playCrowd({ level: SNOWMAN, ticks: 3600 }, toAndFro);
  expect(frames.every(({ stacks }) => stacks.bottom.depth === 2)).toBe(true);
  expect(Math.max(...frames.map(({ x, balls }) => Math.abs(x - balls[0].x)))).toBeLessThan(0.1);
  expect(frames[119].vx).toBeCloseTo(4.8, 1);
  expect(frames[239].vx).toBeCloseTo(-4.8, 1);
  expect(frames.at(-1).player.progress).toBe(0);
});

test.each([
  ['no magnet', { rules: WITHOUT.magnet }],
  ['a limit of 20', { tuning: { magnetLimit: 20 } }],
])('it falls with %s', (_, options) => {
  const frames = playCrowd({ level: SNOWMAN, ticks: 600, ...options }, toAndFro);
  expect(frames.some(({ stacks }) => stacks.bottom.depth < 2)).toBe(true);
});

test('the magnet climbs a neighbour, to half the summed diameters above it', () => {
  const level = { others: [{ x: 3, y: 0, size: SIZES.medium }] };
  const { player, others } = playCrowd({ level, ticks: 180 }, right).at(-1);
  expect(player.touching.down).toBe(1);
  expect(player.magnet.target.y - others[0].y).toBeCloseTo(1.3, 1);
  expect(playCrowd({ level, rules: WITHOUT.magnet, ticks: 180 }, right).at(-1).y).toBeLessThan(0.5);
});

test.each([{ held: true }, { down: true }])(
  '%o lets the head go and drive itself, and the rest stands',
  (keys) => {
    const frames = playCrowd({ level: SNOWMAN, ticks: 90 }, () => ({ move: 1, ...keys }));
    const { x, y, others, player } = frames.at(-1);
    expect(player.magnet).toBeUndefined();
    expect(x).toBeGreaterThan(3);
    expect(y).toBeLessThan(1);
    expect(Math.abs(others[0].x)).toBeLessThan(0.3);
    expect(others[1].touching.down).toBe(1);
  },
);

test('the head drives the base, with the base’s multiplier', () => {
  const speed = (rules) =>
    playCrowd({ level: tower('medium', 'small'), tuning: { friction: 0 }, rules, ticks: 10 }, right).at(-1)
      .others[0].vx;
  // 20 tiles/s² × 0.6 for its size × 1.5, for a sixth of a second.
  expect(speed()).toBeCloseTo(3, 1);
  expect(speed({ carryOf: () => 1 })).toBeCloseTo(2, 1);
  expect(Math.abs(speed({ drivenBall: driveSelf }))).toBeLessThan(0.1);
});

test('only the last active ball of a row jumps', () => {
  const jumpers = (move, inert, rules) => {
    const level = { others: [-0.8, 0.8].map((x) => ({ x, y: 0, inert })) };
    return eventsOf(
      playCrowd({ level, rules, ticks: 1 }, () => ({ move, held: true })),
      'jumped',
    ).map(({ id }) => id);
  };
  expect(jumpers(1, false)).toEqual([1]);
  expect(jumpers(-1, false)).toEqual([2]);
  expect(jumpers(0, false)).toEqual([1, 2, 0]);
  expect(jumpers(1, true)).toEqual([0]);
  expect(jumpers(1, false, { mayJump: allJump })).toEqual([1, 2, 0]);
});
