import type { Input } from '../../core/input.ts';
import { length, TURN, type Point } from '../../core/math.ts';
import {
  positionOf,
  setVelocity,
  velocityOf,
} from '../../core/matter/world.ts';
import { STEP } from '../../core/time.ts';
import type { Ball, Pull } from './ball.ts';
import type { CrowdTuning } from './params.ts';
import { sideToward } from './stacks.ts';

export type SpringTuning = Pick<
  CrowdTuning,
  'magnetFrequency' | 'magnetDamping' | 'magnetLimit'
>;

// #region magnet-anchor
export function anchorOf(ball: Ball, input: Input): Ball | undefined {
  if (ball.inert) return ball.touching.down;
  if (ball.jumped || input.held || input.down) return undefined;
  const ahead = sideToward(input.move);
  return ball.touching.down ?? (ahead && ball.touching[ahead]);
}
// #endregion

export function springConstants(tuning: SpringTuning): {
  k: number;
  c: number;
} {
  const omega = TURN * tuning.magnetFrequency;
  return { k: omega * omega, c: 2 * tuning.magnetDamping * omega };
}

export function spring(
  offset: Point,
  velocity: Point,
  tuning: SpringTuning,
): Point {
  // #region spring
  const { k, c } = springConstants(tuning);
  // Solved for the end of the tick, so no stiffness can blow it up.
  const soften = 1 + c * STEP + k * STEP * STEP;
  const x = (k * offset.x - (c + k * STEP) * velocity.x) / soften;
  const y = (k * offset.y - (c + k * STEP) * velocity.y) / soften;
  const size = length(x, y);
  const share = size > tuning.magnetLimit ? tuning.magnetLimit / size : 1;
  return { x: x * share, y: y * share };
  // #endregion
}

const minus = (a: Point, b: Point): Point => ({
  x: a.x - b.x,
  y: a.y - b.y,
});

export function pullOnTo(
  ball: Ball,
  anchor: Ball,
  tuning: SpringTuning,
): Pull {
  // #region magnet-pull
  const { x, y } = positionOf(anchor.body);
  const target = { x, y: y + anchor.radius + ball.radius };
  const velocity = velocityOf(ball.body);
  const acceleration = spring(
    minus(target, positionOf(ball.body)),
    // Relative to the anchor, or the damping would fight the ride.
    minus(velocity, velocityOf(anchor.body)),
    tuning,
  );
  // #endregion
  setVelocity(ball.body, {
    x: velocity.x + acceleration.x * STEP,
    y: velocity.y + acceleration.y * STEP,
  });
  return { to: anchor.id, target, acceleration };
}
