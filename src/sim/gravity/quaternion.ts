// Rotations. Unturned, a thing has x on its right and y up, and looks along −z. Angles are in degrees.
import { cos, sin } from '../core/math.ts';
import { atan2, toDegrees, toRadians } from '../core/space/angles.ts';
import {
  add,
  along,
  cross,
  EAST,
  magnitude,
  scale,
  unit,
  UP,
  vector,
  type Vector,
} from '../core/space/vector.ts';

export interface Quaternion extends Vector {
  readonly w: number;
}

export const UNTURNED: Quaternion = { x: 0, y: 0, z: 0, w: 1 };
export const NORTH = vector(0, 0, -1);

/** About a unit axis, by the right-hand rule. */
export function rotation(axis: Vector, degrees: number): Quaternion {
  const half = toRadians(degrees) / 2;
  const size = sin(half);
  return {
    x: axis.x * size,
    y: axis.y * size,
    z: axis.z * size,
    w: cos(half),
  };
}

/** A parent's rotation times its child's. The result is kept at length one, so that rounding cannot build up. */
export function multiply(a: Quaternion, b: Quaternion): Quaternion {
  const x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y;
  const y = a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x;
  const z = a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w;
  const w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z;
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / size, y: y / size, z: z / size, w: w / size };
}

export const inverse = ({ x, y, z, w }: Quaternion): Quaternion => ({
  x: -x,
  y: -y,
  z: -z,
  w,
});

export function rotate(by: Quaternion, v: Vector): Vector {
  const twice = scale(cross(by, v), 2);
  return add(along(v, twice, by.w), cross(by, twice));
}

export const rightOf = (pose: Quaternion): Vector => rotate(pose, EAST);
export const upOf = (pose: Quaternion): Vector => rotate(pose, UP);
export const forwardOf = (pose: Quaternion): Vector => rotate(pose, NORTH);

export interface Arc {
  axis: Vector;
  degrees: number;
}

/** The one turn, of at most 180°, that takes a pose to another. */
export function arcBetween(from: Quaternion, to: Quaternion): Arc {
  const change = multiply(to, inverse(from));
  return {
    axis: unit(scale(change, change.w < 0 ? -1 : 1), UP),
    degrees: 2 * toDegrees(atan2(magnitude(change), Math.abs(change.w))),
  };
}

export function slerp(
  from: Quaternion,
  to: Quaternion,
  share: number,
): Quaternion {
  const { axis, degrees } = arcBetween(from, to);
  return multiply(rotation(axis, degrees * share), from);
}

/** The pose with this forward and this up, which must be unit vectors at right angles. */
export function lookRotation(forward: Vector, up: Vector): Quaternion {
  const [r, u, b] = [cross(forward, up), up, scale(forward, -1)];
  // Each is the answer times one of its own parts. The largest loses the least to rounding.
  const [w, x, y, z] = [
    1 + r.x + u.y + b.z,
    1 + r.x - u.y - b.z,
    1 - r.x + u.y - b.z,
    1 - r.x - u.y + b.z,
  ];
  const largest = Math.max(w, x, y, z);
  if (largest === w)
    return multiply(
      { x: u.z - b.y, y: b.x - r.z, z: r.y - u.x, w },
      UNTURNED,
    );
  if (largest === x)
    return multiply(
      { x, y: u.x + r.y, z: b.x + r.z, w: u.z - b.y },
      UNTURNED,
    );
  if (largest === y)
    return multiply(
      { x: u.x + r.y, y, z: b.y + u.z, w: b.x - r.z },
      UNTURNED,
    );
  return multiply(
    { x: b.x + r.z, y: b.y + u.z, z, w: r.y - u.x },
    UNTURNED,
  );
}
