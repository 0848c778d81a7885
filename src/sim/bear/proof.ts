// Shows that a floe can be reached, by finding the key presses that reach it.
import { at } from '../core/at.ts';
import type { Bear, Landing } from './bear.ts';
import type { Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { EASIEST, floeAfter } from './ramp.ts';
import { leap, runUp } from './reach.ts';
import { ticksIn } from './time.ts';

/** Press on one tick, and let go on any of several in a row. Ticks count from the landing before. */
export interface Jump {
  press: number;
  firstRelease: number;
  /** One for each of those ticks. */
  landings: Landing[];
}

/** The search skips ticks. That can miss a jump, and refuse a fair floe, but can never pass an unfair one. */
const RELEASE_STRIDE = 6;
const CHARGE_STRIDE = 3;
const EARLIEST = ticksIn(0.6);

/** The latest and gentlest jump that succeeds for the whole of the timing margin. */
export function findJump(
  from: Floe,
  landing: Landing,
  to: Floe,
  tuning: Tuning,
): Jump | undefined {
  const run = runUp(from, landing, tuning);
  const margin = ticksIn(tuning.margin);
  const latest = run.length - margin;
  const full = ticksIn(tuning.chargeTime) + CHARGE_STRIDE;
  const floes = [from, to];
  for (
    let first = latest;
    first > Math.max(latest - EARLIEST, 0);
    first -= RELEASE_STRIDE
  ) {
    // The key cannot go down before the bear has landed: this is the time to charge.
    for (
      let press = first - 1;
      press >= Math.max(first - full, 0);
      press -= CHARGE_STRIDE
    ) {
      // #region bear-margin
      const landings: Bear[] = [];
      for (let tick = first; tick < first + margin; tick++) {
        const bear = leap(at(run, tick), tick - press, floes, tuning);
        if (bear.floe !== to) break;
        landings.push(bear);
      }
      const fair = landings.length === margin;
      // #endregion
      if (fair) return { press, firstRelease: first, landings };
    }
  }
  return undefined;
}

/** The release that a careful player aims for, counted from the first. */
export const middleOf = ({ landings }: Jump): number =>
  landings.length >> 1;

/** Where a bear may land on `to`, or nothing if some landing on `from` cannot get there. */
export function prove(
  from: Floe,
  starts: Landing[],
  to: Floe,
  tuning: Tuning,
): Landing[] | undefined {
  // #region bear-prove
  const jumps: Jump[] = [];
  for (const start of starts) {
    const jump = findJump(from, start, to, tuning);
    if (!jump) return undefined;
    jumps.push(jump);
  }
  const landings = carefulShortestLongest(jumps);
  const safe = landings.every((one) => canGoOn(to, one, tuning));
  return safe ? landings : undefined;
  // #endregion
}

/** Keeping every landing would multiply them at each floe. The careful one always follows from the last careful one. */
function carefulShortestLongest(jumps: Jump[]): Landing[] {
  const careful = at(jumps, 0);
  const all = jumps
    .flatMap(({ landings }) => landings)
    .sort((a, b) => a.x - b.x);
  return [
    at(careful.landings, middleOf(careful)),
    at(all, 0),
    at(all, -1),
  ].map(({ x, speed }) => ({
    x,
    speed,
  }));
}

/** A floe is a trap if not even the easiest floe could follow it. */
const canGoOn = (floe: Floe, landing: Landing, tuning: Tuning): boolean =>
  findJump(floe, landing, floeAfter(floe, EASIEST), tuning) !== undefined;
