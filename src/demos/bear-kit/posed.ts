import { standing, type Landing } from '../../sim/bear/bear.ts';
import type { Laid } from '../../sim/bear/course.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import { at } from '../../sim/core/at.ts';

/** A frame with the bear on the first floe, for a figure that has a simulation of its own. */
export function frameOn(tick: number, near: Laid[], landing: Landing): Frame {
  const bear = standing(at(near, 0).floe, landing);
  return { ...bear, tick, near, firstNear: 0, score: 0, furthest: 0, move: 0, facing: 1 };
}
