import { STEP } from '../../sim/core/time.ts';
import type { Marble } from '../../sim/marble/marble.ts';

/** Metres that a piston's face is out: a quick blow, and a slow return. */
export function strokeOf({ fired }: Marble, piece: number, tick: number): number {
  if (fired?.piece !== piece) return 0;
  const seconds = (tick - fired.tick - 1) * STEP;
  return 0.55 * Math.max(Math.min(seconds / 0.1, (0.7 - seconds) / 0.4, 1), 0);
}
