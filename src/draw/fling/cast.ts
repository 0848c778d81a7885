// The two players and their rope. The first has a sprout and the second has ears, so colour is not the only cue.
import { at } from '../../sim/core/at.ts';
import { add, along, between, cross, scale, unit, UP, type Vector } from '../../sim/core/space/vector.ts';
import { BALL, LINK_RADIUS, MID_LINK } from '../../sim/fling/sizes.ts';
import type { Seat } from '../../sim/fling/team.ts';
import type { Colour, Shape } from '../shapes.ts';
import type { Lens } from '../space/camera.ts';
import { ball, rod, type Form } from '../space/forms.ts';
import { arrowIn } from '../space/marks.ts';

export interface PlayerLook {
  seat: Seat;
  centre: Vector;
  /** A level unit vector. */
  facing: Vector;
  /** It squats, with its feet spread and its eyes screwed up. */
  braced?: boolean;
  /** Its mouth is open. */
  flying?: boolean;
  /** Radians through its stride. */
  stride?: number;
}

const COATS: Colour[] = ['carrot', 'cornflower'];

export function drawPlayer({ seat, centre, facing, braced, flying, stride = 0 }: PlayerLook): Form[] {
  const coat = at(COATS, seat);
  const squash = braced ? 0.82 : 1;
  const radius = BALL.radius * (braced ? 1.16 : 1.06);
  const side = unit(cross(UP, facing));
  /** A place on the body, in radii: ahead, to the side and up. */
  const on = (ahead: number, aside: number, up: number): Vector =>
    along(centre, add(add(scale(facing, ahead), scale(side, aside)), scale(UP, up * squash)), radius);
  const pair = (draw: (way: number) => Form[]): Form[] => [-1, 1].flatMap(draw);
  return [
    ball(centre, radius, coat, squash),
    ...pair((way) => [
      ball(on(0.68, way * 0.33, 0.42), 0.16, 'snow', braced ? 0.6 : 1.1),
      ball(on(0.86, way * 0.35, 0.53), 0.075, 'coal', braced ? 0.7 : 1.2),
      ball(on(0.25 + way * 0.4 * Math.sin(stride), way * (braced ? 1 : 0.5), -0.8), 0.17, coat, 0.65),
    ]),
    ball(on(0.93, 0, 0.02), flying ? 0.11 : 0.07, 'coal', flying ? 1.1 : 0.5),
    ...(seat === 0
      ? [
          rod(on(0, 0, 0.95), on(-0.1, 0, 1.35), 0.035, 'bush'),
          ...pair((way) => [ball(on(-0.1, way * 0.24, 1.42), 0.14, 'bush', 0.5)]),
        ]
      : pair((way) => [rod(on(0, way * 0.42, 0.85), on(-0.15, way * 0.62, 1.4), 0.11, coat)])),
  ];
}

/** Links in two alternating colours, so that they can be counted. The mid link is fatter, and green. */
export function drawRope(joints: readonly Vector[]): Form[] {
  return joints.slice(1).map((to, index) => {
    const from = at(joints, index);
    const [start, end] = [between(from, to, 0.08), between(from, to, 0.92)];
    return index === MID_LINK
      ? rod(start, end, LINK_RADIUS * 1.6, 'lime')
      : rod(start, end, LINK_RADIUS, index % 2 === 0 ? 'cord' : 'cord-deep');
  });
}

/** An arrow is as long as this many seconds of its velocity. */
const ARROW_SECONDS = 0.1;

export const drawLaunch = (lens: Lens, from: Vector, velocity: Vector): Shape[] =>
  arrowIn(
    lens,
    along(from, unit(velocity), 0.6),
    along(along(from, unit(velocity), 0.4), velocity, ARROW_SECONDS),
    'red',
  );
