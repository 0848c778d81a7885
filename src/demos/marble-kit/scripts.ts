// Scripts that look at the last lane, and press the keys for all.
import { at } from '../../sim/core/at.ts';
import { clamp } from '../../sim/core/math.ts';
import { EAST, scale, ZERO, type Vector } from '../../sim/core/space/vector.ts';
import { STEP, toTicks } from '../../sim/core/time.ts';
import type { Course } from '../../sim/marble/pieces.ts';
import { stickFor, type Roll } from '../../sim/marble/roll.ts';
import { hold, NOTHING, type Script } from '../kit/script.ts';
import { ferryX } from './places.ts';

interface Watched {
  readonly frames: Roll[];
}

export const rollOf = ({ frames }: Watched): Roll => at(frames, -1);

/** Keeps to a speed over the floor, until something happens. */
export function* cruise(now: Watched, speed: (roll: Roll) => number, done: (roll: Roll) => boolean): Script {
  for (let left = toTicks(10); left > 0 && !done(rollOf(now)); left--) {
    const roll = rollOf(now);
    yield { move: stickFor(roll.marble, scale(EAST, speed(roll))).x };
  }
}

export const after =
  (seconds: number) =>
  ({ tick }: Roll): boolean =>
    tick * STEP >= seconds;
export const sunk = ({ sunkAt }: Roll): boolean => sunkAt !== undefined;

/** The speed that brings a marble to rest at a place. */
export const toward = (x: number, { marble }: Roll, most = 4.5): number =>
  clamp(3 * (x - marble.position.x), -most, most);

export const board = (now: Watched, course: Course, until: number, most?: number): Script =>
  cruise(now, (roll) => toward(ferryX(course, roll.tick), roll, most), after(until));

/** Rolls into the lava at this speed, and then leaves the keys alone. */
export function* tumble(now: Watched, speed: number, thenWait: number): Script {
  yield* cruise(now, () => speed, sunk);
  yield* hold(NOTHING, thenWait);
}

/** A player who rolls off an edge, still has the key down for a moment after the respawn, and then brakes. */
export const slowToReact =
  (heading: Vector, speed: number, reaction: number) =>
  ({ marble, search, tick }: Roll): Vector => {
    if (!search) return stickFor(marble, scale(heading, speed));
    return tick - search.tick < toTicks(reaction) ? heading : stickFor(marble, ZERO);
  };
