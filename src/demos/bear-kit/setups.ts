import { settledSpeed } from '../../sim/bear/air.ts';
import { standing, type Landing } from '../../sim/bear/bear.ts';
import { unproved } from '../../sim/bear/course.ts';
import { makeFloe, type FloePlan } from '../../sim/bear/floe.ts';
import type { Tuning } from '../../sim/bear/params.ts';
import type { Setup } from '../../sim/bear/sea.ts';
import { at } from '../../sim/core/at.ts';

/** A course laid by hand, with the bear on its first floe. */
export function onFloes(tuning: Tuning, plans: FloePlan[], start: Landing = { x: 0, speed: 0 }): Setup {
  const course = plans.map((plan) => unproved(makeFloe(plan)));
  return { tuning, course, bear: standing(at(course, 0).floe, start) };
}

/** Longer than any script can cross. */
export const LONG_FLOE: FloePlan = { left: -30, length: 120 };

/** A floe whose front edge is at zero. */
export const RUNWAY: FloePlan = { left: -30, length: 30 };

/** On level ice that allows this share of the grip. */
export const topSpeed = ({ keepAlong, push, grip }: Tuning, share = 1): number =>
  settledSpeed(keepAlong, Math.min(push, grip * share));
