import { TURN } from '../../sim/core/math.ts';
import type { BallFrame } from '../../sim/snowball/crowd/frame.ts';
import type { Pose } from '../../sim/snowball/frame.ts';
import { circle, line, point, type Shape } from '../shapes.ts';

/** In coal, since it always lies on snow. */
export const drawCollider = (ball: Pose): Shape =>
  circle(ball, ball.radius, { stroke: 'coal', alpha: 0.7, width: 1.25, dash: [4, 4] });

/** A ring round the ball that closes as it fills with snow. */
export function drawProgress({ x, y, radius, progress }: BallFrame): Shape[] {
  const out = radius + 0.42;
  const arc = Array.from({ length: 33 }, (_, index) => {
    const angle = (index / 32) * progress * TURN;
    return point(x + out * Math.sin(angle), y + out * Math.cos(angle));
  });
  return [
    circle(point(x, y), out, { stroke: 'teal', width: 1, alpha: 0.35 }),
    line(arc, { stroke: 'teal', width: 3.5 }),
  ];
}
