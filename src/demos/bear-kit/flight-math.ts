// The air equations summed over n ticks, for predictions. The simulation never uses these.
import { driftLimit, settledSpeed } from '../../sim/bear/air.ts';
import type { Bear } from '../../sim/bear/bear.ts';
import type { Tuning } from '../../sim/bear/params.ts';
import { STEP } from '../../sim/bear/time.ts';

type Motion = Pick<Bear, 'x' | 'y' | 'vx' | 'vy'>;

function after(n: number, { x, y, vx, vy }: Motion, { keepX, keepY, gravity }: Tuning): Motion {
  const terminal = -settledSpeed(keepY, gravity);
  return {
    x: x + driftLimit(vx, keepX) * (1 - keepX ** n),
    y: y + terminal * n * STEP + driftLimit(vy - terminal, keepY) * (1 - keepY ** n),
    vx: vx * keepX ** n,
    vy: terminal + (vy - terminal) * keepY ** n,
  };
}

/** The motion on the first tick that ends at or below the ground. */
export function arrival(start: Motion, tuning: Tuning, groundAt: (x: number) => number = () => 0): Motion {
  for (let n = 1; ; n++) {
    const motion = after(n, start, tuning);
    if (motion.y <= groundAt(motion.x)) return motion;
  }
}
