import { HALF_WIDTH, standing, type Bear, type Landing } from '../../sim/bear/bear.ts';
import { makeFloe } from '../../sim/bear/floe.ts';
import type { Tuning } from '../../sim/bear/params.ts';
import { flightOf } from '../../sim/bear/reach.ts';
import { STEP } from '../../sim/bear/time.ts';
import type { Point } from '../../sim/core/math.ts';
import type { Result } from '../kit/demo.ts';
import { RUNWAY, topSpeed } from './setups.ts';

/** A bear at top speed, with the last of its box on an edge at zero. */
export const atTheEdge = (tuning: Tuning): Bear =>
  standing(makeFloe(RUNWAY), { x: HALF_WIDTH, speed: topSpeed(tuning) });

/** The path of its paws, down to the water, after a full charge. */
export const bestJump = (tuning: Tuning): Point[] => flightOf(atTheEdge(tuning), Infinity, [], tuning).path;

/** The widest gap that it can cross to a floe of this height: the front of its box must get there. */
export function reachAt(height: number, tuning: Tuning): Result {
  const last = bestJump(tuning).findLast(({ y }) => y >= height);
  return last ? last.x + HALF_WIDTH : 'too high';
}

/** Where a bear at top speed starts, so as to be at a point after so many ticks. */
export function runningTo(x: number, ticks: number, tuning: Tuning): Landing {
  const speed = topSpeed(tuning);
  return { x: x - 1e-6 - ticks * speed * STEP, speed };
}
