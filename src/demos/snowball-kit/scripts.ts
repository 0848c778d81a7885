import { at } from '../../sim/core/at.ts';
import type { Param } from '../../sim/core/params.ts';
import { STEP, toTicks } from '../../sim/core/time.ts';
import { heightOf, type Frame } from '../../sim/snowball/frame.ts';
import type { Tuning } from '../../sim/snowball/params.ts';
import { hold, holdUntil, NOTHING, RIGHT, type Keys, type Script } from '../kit/script.ts';

interface Now {
  readonly frames: Frame[];
}

/** The last variant's ball: the sound one, which a script steers by. */
export const ballOf = <F extends Frame>(now: { readonly frames: F[] }): F => at(now.frames, -1);

export const rollTo = (now: Now, x: number, keys: Keys = RIGHT): Script =>
  holdUntil(keys, () => (x - ballOf(now).x) * (keys.move ?? 1) <= 0);

/** Holds the keys for at least a tick, until every ball is back on the ground. */
export function* untilLanded(now: Now, keys: Keys): Script {
  yield keys;
  yield* holdUntil(keys, () => now.frames.every(({ contacts, vy }) => contacts.down !== 0 && vy <= 0.5), 14);
}

export const untilStopped = (now: Now): Script =>
  holdUntil(NOTHING, () => now.frames.every(({ vx }) => Math.abs(vx) < 1e-6));

/** Rolls off a ledge. The tick after this script comes `late` seconds after the last one with ground. */
export function* offTheLedge(now: Now, late: number): Script {
  yield* holdUntil(RIGHT, () => ballOf(now).contacts.down === 0);
  yield* hold(RIGHT, late - STEP);
}

export const LATENESS: Param = {
  label: 'Press is late by',
  unit: 's',
  colour: 'gold',
  min: 0.02,
  max: 0.16,
  step: 0.01,
  default: 0.08,
  meaning: 'How long after losing the ground the script presses jump.',
};

export const PRESS_TIME: Param = {
  label: 'Key held for',
  unit: 's',
  colour: 'gold',
  min: 0.02,
  max: 0.6,
  step: 0.01,
  default: 0.15,
  meaning: 'How long the script keeps the jump key down.',
};

/** Falls until ground at this height is `early` seconds from the detector, so that the next tick is that early. */
export function untilNearlyDown(now: Now & { values: Tuning }, ground: number, early: number): Script {
  const { gravity, reach } = now.values;
  const ticks = toTicks(early);
  return holdUntil(RIGHT, () => {
    const ball = ballOf(now);
    const drop = ticks * STEP * ((gravity * STEP * (ticks + 1)) / 2 - ball.vy);
    return ball.vy < 0 && heightOf(ball) - drop < ground + reach;
  });
}
