// The terrain of a 3D world, and exact questions about it. It needs no engine.
import { clamp } from '../math.ts';
import {
  add,
  along,
  distance,
  dot,
  magnitude,
  SOUTH,
  subtract,
  turn,
  unit,
  UP,
  vector,
  type Vector,
} from './vector.ts';

export interface Block {
  kind: 'block';
  centre: Vector;
  /** Half of its size along each of its own axes. */
  half: Vector;
  /** Degrees about the z axis. */
  tilt: number;
}

/** A capsule. */
export interface Pole {
  kind: 'pole';
  from: Vector;
  to: Vector;
  radius: number;
}

export type Solid = Block | Pole;
export type Span = [low: number, high: number];

export const block = (
  [left, right]: Span,
  [bottom, top]: Span,
  [back, front]: Span,
): Block => ({
  kind: 'block',
  centre: vector(
    (left + right) / 2,
    (bottom + top) / 2,
    (back + front) / 2,
  ),
  half: vector((right - left) / 2, (top - bottom) / 2, (front - back) / 2),
  tilt: 0,
});

export const pole = (
  foot: Vector,
  height: number,
  radius: number,
): Pole => ({
  kind: 'pole',
  from: foot,
  to: along(foot, UP, height),
  radius,
});

/** Turns about the z axis. */
export const tilted = (v: Vector, degrees: number): Vector =>
  degrees === 0 ? v : turn(v, SOUTH, degrees);

export const tiltSolid = (solid: Solid, degrees: number): Solid =>
  solid.kind === 'block'
    ? {
        ...solid,
        centre: tilted(solid.centre, degrees),
        tilt: solid.tilt + degrees,
      }
    : {
        ...solid,
        from: tilted(solid.from, degrees),
        to: tilted(solid.to, degrees),
      };

/** The nearest point of a block, or of a pole's axis. */
function core(solid: Solid, point: Vector): Vector {
  if (solid.kind === 'pole') {
    const axis = subtract(solid.to, solid.from);
    return along(
      solid.from,
      axis,
      clamp(dot(subtract(point, solid.from), axis) / dot(axis, axis), 0, 1),
    );
  }
  const { centre, half, tilt } = solid;
  const { x, y, z } = tilted(subtract(point, centre), -tilt);
  const inside = vector(
    clamp(x, -half.x, half.x),
    clamp(y, -half.y, half.y),
    clamp(z, -half.z, half.z),
  );
  return add(centre, tilted(inside, tilt));
}

/** How far a point is from a solid: zero or less inside it. */
export const gapTo = (solid: Solid, point: Vector): number =>
  distance(point, core(solid, point)) -
  (solid.kind === 'pole' ? solid.radius : 1e-9);

export const clearance = (
  solids: readonly Solid[],
  point: Vector,
): number =>
  solids.reduce(
    (least, solid) => Math.min(least, gapTo(solid, point)),
    Infinity,
  );

/** The cosine of the steepest slope that counts as ground: about 45°. */
const STEEPEST = 0.7;

/** The normal of the ground within reach of a point, if there is any. */
export function groundNear(
  solids: readonly Solid[],
  point: Vector,
  reach: number,
): Vector | undefined {
  for (const solid of solids) {
    if (solid.kind === 'pole') continue;
    const away = subtract(point, core(solid, point));
    if (magnitude(away) <= reach && unit(away).y > STEEPEST)
      return tilted(UP, solid.tilt);
  }
  return undefined;
}
