import { expect, test } from 'vitest';
import { FLAT, jumpTicks, play, rise } from '../../testing/snowball.ts';
import { clearEvenAsleep, keepTolerance } from './first-tries.ts';
import { BALLS, GROUND, PICKUPS } from './layers.ts';
import { block, ENDLESS_FLOOR, FAR, mound, slab } from './level.ts';
import { SIZES } from './sizes.ts';

const WORKED = { impulse: 10, holdAcceleration: 20, maxHold: 0.35, gravity: 40, tolerance: 0.1 };
const tapThenHold = (tick) => ({ held: tick === 0 || tick >= 5 });
const dropFrom = (y) => ({ ...FLAT, player: { x: 0, y } });

test('a tolerance that outlives take-off turns 2.31 tiles into 3.00', () => {
  expect(rise(play({ tuning: WORKED }, () => ({ held: true })))).toBeCloseTo(2.31, 2);
  expect(rise(play({ tuning: WORKED, rules: { spendFooting: keepTolerance } }, tapThenHold))).toBeCloseTo(
    3,
    2,
  );
  expect(jumpTicks(play({ tuning: WORKED }, tapThenHold))).toEqual([0]);
});

test.each([0, 0.1, 0.3])(
  'mashing gives no air jump from a gentle take-off, with a tolerance of %s',
  (tolerance) => {
    const frames = play(
      { tuning: { tolerance, impulse: 4, gravity: 10, maxHold: 0, reach: 0.2 }, ticks: 40 },
      () => ({ pressed: true }),
    );
    expect(jumpTicks(frames)).toEqual([0]);
  },
);

test('a tolerance of 0.1 s allows a press up to six ticks late', () => {
  const level = { solids: [block(-FAR, 1, 0)], player: { x: 0, y: 0, vx: 8 } };
  const lastOnGround = play({ level }, () => ({ move: 1 })).findLast(({ contacts }) => contacts.down).tick;
  const jumps = (late) =>
    jumpTicks(play({ level }, (tick) => ({ move: 1, held: tick === lastOnGround + late }))).length;
  expect([0, 1, 6, 7].map(jumps)).toEqual([1, 1, 1, 0]);
});

test('a buffer of 0.1 s keeps a press for six ticks', () => {
  const landing = play({ level: dropFrom(3) }).find(({ contacts }) => contacts.down).tick;
  const jumps = (early) =>
    jumpTicks(play({ level: dropFrom(3) }, (tick) => ({ held: tick === landing - early })));
  expect([0, 6, 7].map(jumps)).toEqual([[landing], [landing], []]);
});

test('the buffer does not fire at spawn', () => {
  expect(jumpTicks(play({ tuning: { buffer: 0.3 } }))).toEqual([]);
});

test('a buffered tap is a short jump', () => {
  const frames = play({ level: dropFrom(0.5), tuning: { buffer: 0.3 } }, (tick) => ({ held: tick === 0 }));
  // 11 tiles/s with no hold: the sum of 16 ticks.
  expect(rise(frames.slice(jumpTicks(frames)[0]))).toBeCloseTo(1.422, 3);
});

test('a sleeping ball keeps its ground, and wakes to jump', () => {
  const run = (rules) =>
    play({ level: { ...FLAT, sleeping: true }, rules, ticks: 200 }, (tick) => ({ held: tick >= 150 }));
  expect(run({})[149]).toMatchObject({ asleep: true, grounded: true });
  expect(rise(run({}))).toBeGreaterThan(3.2);
  expect(rise(run({ clearContacts: clearEvenAsleep }))).toBeLessThan(0.01);
});

test.each(Object.entries(SIZES))(
  'a %s ball is grounded on a slope of 45°, and not against a wall',
  (_, size) => {
    const player = { x: 0, y: size.diameter / 4, size };
    const slope = play({ level: { solids: [mound([-20, 20], [20, -20])], player }, ticks: 40 });
    expect(slope.slice(15).every(({ contacts }) => contacts.down === GROUND)).toBe(true);
    const wall = play({ level: { solids: [block(size.diameter / 2, 9, 50)], player }, ticks: 30 }, () => ({
      move: 1,
    }));
    expect(wall.at(-1).contacts).toEqual({ down: 0, up: 0, left: 0, right: GROUND });
  },
);

test('each detector reports its own side, however the ball has turned', () => {
  const level = { solids: [ENDLESS_FLOOR, slab(3, 9, 0.85, 2), block(6, 9, 5)], player: { x: 0, y: 0 } };
  const last = play({ level }, () => ({ move: 1 })).at(-1);
  expect(last.angle).toBeLessThan(-6);
  expect(last.contacts).toEqual({ down: GROUND, up: GROUND, left: 0, right: GROUND });
});

test('detectors report only the layers that they meet', () => {
  const level = { ...FLAT, pickups: [{ x: 0, y: 0.1 }] };
  expect(play({ level }).at(-1).contacts.down).toBe(GROUND);
  expect(play({ level, layers: { body: GROUND, detectors: BALLS | PICKUPS } }).at(-1).contacts.down).toBe(
    PICKUPS,
  );
});
