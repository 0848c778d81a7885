import {
  DETECTOR_INSET,
  SIDES,
  type Contacts,
  type DetectorLayout,
  type Side,
} from '../sim/snowball/detectors.ts';
import type { Pose } from '../sim/snowball/frame.ts';
import { circle, line, point, type Shape } from './shapes.ts';

/** The part of each detector that sticks out of the ball, lit while it touches something. */
export function drawDetectorRims(
  ball: Pose & { contacts: Contacts },
  layout: DetectorLayout,
  sides: readonly Side[] = SIDES,
): Shape[] {
  const radius = ball.radius - DETECTOR_INSET;
  return sides.flatMap((side) => {
    const { x, y } = layout[side];
    const centre = point(ball.x + x, ball.y + y);
    const rim = Array.from({ length: 11 }, (_, index) => {
      const angle = Math.atan2(y, x) + (index - 5) * 0.17;
      return point(centre.x + radius * Math.cos(angle), centre.y + radius * Math.sin(angle));
    });
    if (ball.contacts[side] === 0) return line(rim, { stroke: 'muted', width: 3 });
    return [circle(centre, radius, { fill: 'teal', alpha: 0.09 }), line(rim, { stroke: 'teal', width: 5 })];
  });
}
