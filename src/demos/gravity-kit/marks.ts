// Arrows and names, drawn over a suit.
import { project, SIDE_ON, thread, type Eye } from '../../draw/gravity/eye.ts';
import { globe } from '../../draw/gravity/suit.ts';
import { arrow } from '../../draw/marks.ts';
import { DASHED, DOTTED, label, type Colour, type Shape } from '../../draw/shapes.ts';
import { along, scale, type Vector } from '../../sim/core/space/vector.ts';
import { RADIUS } from '../../sim/gravity/collider.ts';
import { forwardOf, upOf } from '../../sim/gravity/quaternion.ts';
import { eyePlace } from '../../sim/gravity/suit.ts';
import type { Scene } from './panels.ts';

/** An arrow that starts `gap` metres out from a point, with its name beyond its tip. */
export function pointer(
  eye: Eye,
  from: Vector,
  direction: Vector,
  metres: number,
  colour: Colour,
  name = '',
  gap = 0,
): Shape[] {
  const [tail, tip] = [
    project(eye, along(from, direction, gap)),
    project(eye, along(from, direction, metres)),
  ];
  if (!tail || !tip) return [];
  const [dx, dy] = [tip.x - tail.x, tip.y - tail.y];
  const span = Math.hypot(dx, dy) || 1;
  const text = label(tip, name, colour, {
    dx: Math.round((dx / span) * 10),
    dy: dy < -0.5 * span ? -11 : 12,
  });
  return [...arrow(tail, dx, dy, colour, eye === SIDE_ON ? 0.3 : 0.1), ...(name ? [text] : [])];
}

export const gravityArrow = ({ eye, frame }: Scene): Shape[] =>
  pointer(eye, frame.centre, scale(frame.up, -1), 2.3, 'purple', '', 1.5);

/** Where the body faces, and where the head does. */
export const facings = ({ eye, frame: { centre, body, head } }: Scene): Shape[] => [
  ...pointer(eye, along(centre, upOf(body), -0.2), forwardOf(body), 0.95, 'blue', 'body', 0.3),
  ...pointer(eye, eyePlace(centre, body), forwardOf(head), 1.6, 'green', 'head', 0.35),
];

export const sphere = ({ eye, frame }: Scene): Shape[] => [
  ...globe(eye, frame.centre, RADIUS, { fill: 'purple', alpha: 0.1 }),
  ...globe(eye, frame.centre, RADIUS, { stroke: 'purple', width: 1.5, dash: DASHED }),
];

export const trail = ({ eye, trace }: Scene): Shape[] =>
  thread(
    eye,
    trace.filter(({ tick }) => tick % 3 === 0).map(({ centre }) => centre),
    { stroke: 'muted', width: 2, dash: DOTTED, alpha: 0.7 },
  );
