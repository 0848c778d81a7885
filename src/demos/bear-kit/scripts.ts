import { HALF_WIDTH } from '../../sim/bear/bear.ts';
import { bot } from '../../sim/bear/bot.ts';
import type { BearKey } from '../../sim/bear/params.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import { BEAR_RATE, STEP, ticksIn } from '../../sim/bear/time.ts';
import { at } from '../../sim/core/at.ts';
import type { Live } from '../kit/demo.ts';
import { hold, holdUntil, NOTHING, RIGHT, RIGHT_JUMP, type Keys, type Script } from '../kit/script.ts';

type Now = Live<BearKey, Frame>;

export const bearOf = (now: Now): Frame => at(now.frames, -1);

export const holdFor = (keys: Keys, seconds: number): Script => hold(keys, seconds, BEAR_RATE);

export const holdTill = (keys: Keys, done: () => boolean, patience = 6): Script =>
  holdUntil(keys, done, patience, BEAR_RATE);

/** Lets go of everything, and waits until every bear has come down and had a moment. */
export function* comeDown(now: Now, linger = 1.2): Script {
  yield NOTHING;
  yield* holdTill(NOTHING, () => now.frames.every(({ floe, splashed }) => floe ?? splashed), 8);
  yield* holdFor(NOTHING, linger);
}

/** Runs and charges, until one more tick would carry the bear off the edge. */
export const chargeToEdge = (now: Now): Script =>
  holdTill(RIGHT_JUMP, () => {
    const { x, vx, floe } = bearOf(now);
    return !floe || x + vx * STEP * 1.02 > floe.right + HALF_WIDTH;
  });

/** The bot plays the last variant until it has so many points, or for 15 seconds. */
export function* botRun(now: Now, points: number): Script {
  for (const held of bot(() => bearOf(now), now.values)) {
    yield held ? RIGHT_JUMP : RIGHT;
    if (bearOf(now).score >= points || bearOf(now).tick > ticksIn(15)) break;
  }
  yield* comeDown(now, 1);
}
