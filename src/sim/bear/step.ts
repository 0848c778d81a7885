import { fly } from './air.ts';
import { overlaps, place, type Bear } from './bear.ts';
import { collide } from './collide.ts';
import type { Floe } from './floe.ts';
import { chargeOrJump } from './jump.ts';
import type { Tuning } from './params.ts';
import { slide } from './slope.ts';
import { STEP } from './time.ts';

export interface Keys {
  move: number;
  held: boolean;
}

/** One tick of the bear. The game, the figures and the generator's proof all use it. */
export function stepBear(
  bear: Bear,
  keys: Keys,
  floes: readonly Floe[],
  tuning: Tuning,
  rule = slide,
): void {
  if (bear.fate) {
    if (bear.y > 0) fly(bear, tuning);
    return;
  }
  if (bear.floe) chargeOrJump(bear, bear.floe, keys.held, tuning);
  if (bear.floe)
    run(bear, bear.floe, rule(bear.speed, keys.move, bear.floe, tuning));
  else {
    fly(bear, tuning);
    collide(bear, floes);
  }
}

function run(bear: Bear, floe: Floe, speed: number): void {
  bear.x += speed * floe.cos * STEP;
  place(bear, floe, speed);
  if (overlaps(bear.x, floe)) return;
  bear.floe = undefined;
  bear.charge = 0;
}
