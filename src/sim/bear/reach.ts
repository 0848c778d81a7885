// Trial runs of the real rules, for asking where a bear could get to.
import type { Point } from '../core/math.ts';
import { standing, type Bear, type Landing } from './bear.ts';
import type { Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { stepBear, type Keys } from './step.ts';
import { ticksIn } from './time.ts';

const FASTER: Keys = { move: 1, held: false };
const PATIENCE = ticksIn(20);

/** The bear on each tick from a landing to the front edge, with "faster" held. Empty if it never gets there. */
export function runUp(
  floe: Floe,
  landing: Landing,
  tuning: Tuning,
): Bear[] {
  const bear = standing(floe, landing);
  const path: Bear[] = [];
  while (bear.floe && path.length < PATIENCE) {
    path.push({ ...bear });
    stepBear(bear, FASTER, [], tuning);
  }
  return bear.floe || bear.x < floe.right ? [] : path;
}

/**
 * Where a bear comes down if it lets go now, after charging for so many ticks. With no charge, it runs off the edge.
 * `path` is given each point on the way.
 */
export function leap(
  from: Bear,
  charge: number,
  floes: readonly Floe[],
  tuning: Tuning,
  path?: Point[],
): Bear {
  const bear = { ...from, charge };
  path?.push({ x: bear.x, y: bear.y });
  do {
    stepBear(bear, FASTER, floes, tuning);
    path?.push({ x: bear.x, y: bear.y });
  } while (!bear.floe && !bear.fate);
  return bear;
}

/** The same leap, for drawing. */
export function flightOf(
  from: Bear,
  charge: number,
  floes: readonly Floe[],
  tuning: Tuning,
): { path: Point[]; end: Bear } {
  const path: Point[] = [];
  return { path, end: leap(from, charge, floes, tuning, path) };
}
