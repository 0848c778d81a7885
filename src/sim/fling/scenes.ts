// Places to be flung from. In each, the rope runs from p1, who is flung, to p2, who is braced.
import { at } from '../core/at.ts';
import {
  block,
  pole,
  tilted,
  tiltSolid,
  type Pole,
  type Solid,
} from '../core/space/solids.ts';
import {
  along,
  EAST,
  scale,
  SOUTH,
  turn,
  UP,
  vector,
  type Vector,
} from '../core/space/vector.ts';
import { layRope, windingOf } from './rope-shape.ts';
import { BALL, LINK_RADIUS, ROPE_LENGTH } from './sizes.ts';

export interface Scene {
  solids: Solid[];
  joints: Vector[];
  /** Whether p1, standing at the end of this rope, is out of trouble. */
  isFree(joints: Vector[]): boolean;
}

const DOWN = scale(UP, -1);
/** A straight link cuts the corner of a path, so the path keeps this far from an edge. */
const CORNER = LINK_RADIUS + 0.08;

const layFromP2 = (path: Vector[]): Vector[] => layRope(path).reverse();

export interface LedgePose {
  /** Metres from the edge to p2. */
  setback: number;
  /** Degrees by which p1 has swung under the ledge. */
  swing: number;
  /** Degrees by which it has swung along the edge. */
  sway?: number;
}

export const LEDGE = block([0, 11], [-0.8, 0], [-4, 4]);

export function ledgeScene({ setback, swing, sway = 0 }: LedgePose): Scene {
  const lip = vector(-CORNER, CORNER, 0);
  const underside = vector(-CORNER, -2 * LEDGE.half.y - CORNER, 0);
  const last = swing > 0 ? underside : lip;
  const hang = turn(turn(DOWN, EAST, sway), SOUTH, swing);
  return {
    solids: [LEDGE],
    joints: layFromP2([
      vector(setback, BALL.radius, 0),
      lip,
      ...(swing > 0 ? [underside] : []),
      along(last, hang, 1),
    ]),
    isFree: (joints) => at(joints, 0).y > 0,
  };
}

export interface PolePose {
  /** Metres from the pole to p2. */
  reach: number;
  /** Degrees through which the pole bends the rope. */
  wrap: number;
  /** Degrees by which the floor and the pole lean together. */
  tilt?: number;
}

const FLOOR = block([-7.5, 10.5], [-0.8, 0], [-9.5, 7.5]);
export const POLE = pole(vector(0, 0, 0), 2.6, 0.35);

export function poleScene({ reach, wrap, tilt = 0 }: PolePose): Scene {
  const radius = POLE.radius + CORNER;
  // The rope comes from the east, passes behind the pole and bends toward the camera.
  const round = (degrees: number): Vector =>
    turn(vector(0, BALL.radius, -radius), UP, degrees);
  const parts = Math.ceil(wrap / 15);
  const arc = Array.from({ length: parts }, (_, index) =>
    round((wrap * (index + 1)) / parts),
  );
  const away = turn(scale(EAST, -1), UP, wrap);
  const joints = layFromP2([
    vector(reach, BALL.radius, -radius),
    round(0),
    ...arc,
    along(round(wrap), away, 1),
  ]).map((joint) => tilted(joint, tilt));
  const post = tiltSolid(POLE, tilt) as Pole;
  return {
    solids: [tiltSolid(FLOOR, tilt), post],
    joints,
    isFree: (rope) => Math.abs(windingOf(rope, post)) <= 180,
  };
}

/** p2 stands near the edge of a step, and p1 on open floor so many metres below. */
export function stepScene(drop: number): Scene {
  const p2 = vector(1.4, BALL.radius, 0);
  return {
    solids: [
      block([-8, 0], [-drop - 0.8, -drop], [-3, 3]),
      block([0, 9], [-drop - 0.8, 0], [-3, 3]),
    ],
    joints: layFromP2([
      p2,
      vector(
        p2.x - Math.sqrt(ROPE_LENGTH * ROPE_LENGTH - drop * drop),
        p2.y - drop,
        0,
      ),
    ]),
    isFree: (joints) => at(joints, 0).y > 0,
  };
}

/** p1 is in the air off the ledge, on a rope that is dead straight and so many degrees above level. */
export function straightScene(rise: number): Scene {
  const p2 = vector(1, BALL.radius, 0);
  return {
    ...ledgeScene({ setback: 1, swing: 0 }),
    joints: layFromP2([p2, along(p2, turn(EAST, SOUTH, -rise), -1)]),
  };
}
