// Vectors in metres, right-handed, with y up. Angles are in degrees.
import { cos, sin } from '../math.ts';
import { atan2, toDegrees, toRadians } from './angles.ts';

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const vector = (x: number, y: number, z: number): Vector => ({
  x,
  y,
  z,
});

export const ZERO = vector(0, 0, 0);
export const EAST = vector(1, 0, 0);
export const UP = vector(0, 1, 0);
/** Toward a camera that has east on its right. */
export const SOUTH = vector(0, 0, 1);

export const add = (a: Vector, b: Vector): Vector =>
  vector(a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (a: Vector, b: Vector): Vector =>
  vector(a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = ({ x, y, z }: Vector, by: number): Vector =>
  vector(x * by, y * by, z * by);
export const dot = (a: Vector, b: Vector): number =>
  a.x * b.x + a.y * b.y + a.z * b.z;
export const cross = (a: Vector, b: Vector): Vector =>
  vector(
    a.y * b.z - a.z * b.y,
    a.z * b.x - a.x * b.z,
    a.x * b.y - a.y * b.x,
  );

export const magnitude = (v: Vector): number => Math.sqrt(dot(v, v));
export const distance = (a: Vector, b: Vector): number =>
  magnitude(subtract(a, b));

/** The point so far along a direction. */
export const along = (
  from: Vector,
  direction: Vector,
  far: number,
): Vector => add(from, scale(direction, far));

export const between = (from: Vector, to: Vector, share: number): Vector =>
  along(from, subtract(to, from), share);

/** A vector shorter than this has no direction worth trusting. */
const TINY = 1e-9;

/** The vector at length one, or `otherwise` if it has no direction. */
export function unit(v: Vector, otherwise: Vector = ZERO): Vector {
  const size = magnitude(v);
  return size > TINY ? scale(v, 1 / size) : otherwise;
}

/** What is left of a vector in the plane with this unit normal. */
export const flatten = (v: Vector, normal: Vector): Vector =>
  along(v, normal, -dot(v, normal));

/** From 0 to 180. Unlike the arc cosine, this keeps its precision for narrow angles. */
export const angleBetween = (a: Vector, b: Vector): number =>
  toDegrees(atan2(magnitude(cross(a, b)), dot(a, b)));

/** Turns a vector about a unit axis, by the right-hand rule (Rodrigues' formula). */
export function turn(v: Vector, axis: Vector, degrees: number): Vector {
  const radians = toRadians(degrees);
  const across = flatten(v, axis);
  return along(
    along(v, across, cos(radians) - 1),
    cross(axis, across),
    sin(radians),
  );
}

export const coordinates = ({
  x,
  y,
  z,
}: Vector): [number, number, number] => [x, y, z];
