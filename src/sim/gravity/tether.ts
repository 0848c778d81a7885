import { STEP } from '../core/time.ts';
import type { Vector } from '../core/space/vector.ts';
import type { SuitValues } from './params.ts';

export interface Tether {
  /** From 0 to 1. */
  power: number;
  anchor?: Vector;
}

/** The least power that will fire it. With none, an empty tether would flicker on and off. */
export const READY = 0.25;

// #region tether-power
export function runTether(
  tether: Tether,
  held: boolean,
  target: Vector | undefined,
  values: SuitValues,
): void {
  const cost = values.drain * STEP;
  if (!held || tether.power < cost) tether.anchor = undefined;
  else if (tether.power >= READY) tether.anchor ??= target;

  if (tether.anchor) tether.power -= cost;
  else
    tether.power = Math.min(tether.power + values.regeneration * STEP, 1);
}
// #endregion
