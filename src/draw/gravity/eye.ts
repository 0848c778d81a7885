// A camera at any attitude, which may stand in the middle of what it sees. It draws flat shapes, and needs no WebGL.
import type { Point } from '../../sim/core/math.ts';
import { toRadians } from '../../sim/core/space/angles.ts';
import {
  between,
  dot,
  flatten,
  subtract,
  unit,
  UP,
  vector,
  type Vector,
} from '../../sim/core/space/vector.ts';
import {
  forwardOf,
  lookRotation,
  rightOf,
  UNTURNED,
  upOf,
  type Quaternion,
} from '../../sim/gravity/quaternion.ts';
import { line, polygon, type Shape, type Style } from '../shapes.ts';
import { FOCAL_LENGTH, type Lens } from '../space/camera.ts';

export interface Eye {
  place: Vector;
  pose: Quaternion;
  focal: number;
  /** To the right, up, and in front. */
  toView(point: Vector): Vector;
}

/** Metres. What is nearer than this is cut off. */
const NEAR = 0.1;

function newEye(place: Vector, pose: Quaternion, focal: number): Eye {
  const [right, up, forward] = [rightOf(pose), upOf(pose), forwardOf(pose)];
  return {
    place,
    pose,
    focal,
    toView(point) {
      const offset = subtract(point, place);
      return vector(dot(offset, right), dot(offset, up), dot(offset, forward));
    },
  };
}

/** Its picture runs from −1 at the bottom to 1 at the top, and spans so many degrees. */
export const eyeAt = (place: Vector, pose: Quaternion, degrees: number): Eye =>
  newEye(place, pose, 1 / Math.tan(toRadians(degrees) / 2));

/** The same picture as an orbiting camera's. */
export function eyeOfLens({ eye, camera }: Lens): Eye {
  const forward = unit(subtract(camera.target, eye));
  return newEye(eye, lookRotation(forward, unit(flatten(UP, forward))), FOCAL_LENGTH);
}

/** From so far south that the picture is flat, and in metres. */
export const SIDE_ON = newEye(vector(0, 0, 1e4), UNTURNED, 1e4);

const flattened = ({ focal }: Eye, { x, y, z }: Vector): Point => ({
  x: (x * focal) / z,
  y: (y * focal) / z,
});

/** Undefined for a point behind the eye. `scale` is how long a metre looks there. */
export function project(eye: Eye, point: Vector): (Point & { scale: number }) | undefined {
  const seen = eye.toView(point);
  return seen.z < NEAR ? undefined : { ...flattened(eye, seen), scale: eye.focal / seen.z };
}

function clipped(eye: Eye, points: readonly Vector[], closed: boolean): Point[] {
  const seen = points.map(eye.toView);
  const kept: Point[] = [];
  let last = closed ? seen.at(-1) : undefined;
  for (const next of seen) {
    if (last && last.z < NEAR !== next.z < NEAR)
      kept.push(flattened(eye, between(last, next, (NEAR - last.z) / (next.z - last.z))));
    if (next.z >= NEAR) kept.push(flattened(eye, next));
    last = next;
  }
  return kept;
}

/** No picture is this many times as wide as it is high, unless it is in metres. */
const WIDEST = 3.2;

function outOfSight(eye: Eye, points: Point[]): boolean {
  if (eye === SIDE_ON) return false;
  return [1, -1].some(
    (side) => points.every(({ x }) => side * x > WIDEST) || points.every(({ y }) => side * y > 1.2),
  );
}

export function face(eye: Eye, corners: readonly Vector[], style: Style): Shape[] {
  const points = clipped(eye, corners, true);
  return outOfSight(eye, points) ? [] : [polygon(points, style)];
}

export function thread(eye: Eye, path: readonly Vector[], style: Style): Shape[] {
  const points = clipped(eye, path, false);
  return outOfSight(eye, points) ? [] : [line(points, style)];
}
