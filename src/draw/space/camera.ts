import { clamp, type Point } from '../../sim/core/math.ts';
import {
  along,
  cross,
  dot,
  EAST,
  SOUTH,
  subtract,
  turn,
  UP,
  type Vector,
} from '../../sim/core/space/vector.ts';
import type { Window } from '../shapes.ts';

/** Degrees. At zero the camera looks north, level. Yaw moves it to the right, and pitch raises it. */
export interface Orbit {
  yaw: number;
  pitch: number;
}

export interface Camera extends Orbit {
  target: Vector;
  /** Metres from the middle of the picture to its top, at the target. */
  reach: number;
}

/** The distance to the target, in reaches. A long lens keeps angles readable. */
export const FOCAL_LENGTH = 4;
export const PITCH_RANGE = [2, 85] as const;

/** A camera in a panel of a certain shape. Its picture runs from −1 at the bottom to 1 at the top. */
export interface Lens {
  camera: Camera;
  eye: Vector;
  project(point: Vector): Point;
  /** Metres in front of the eye. */
  depthOf(point: Vector): number;
  /** How long a metre looks at this point. */
  scaleAt(point: Vector): number;
  /** The point that shows at this place in the picture, and is as deep as `like`. */
  unproject(place: Point, like: Vector): Vector;
}

export const windowOf = (aspect: number): Window => ({ left: -aspect, right: aspect, bottom: -1, top: 1 });

export const orbited = (camera: Camera, by: Orbit): Camera => ({
  ...camera,
  yaw: camera.yaw + by.yaw,
  pitch: clamp(camera.pitch + by.pitch, ...PITCH_RANGE),
});

export function lensOf(camera: Camera): Lens {
  const { target, yaw, pitch, reach } = camera;
  const right = turn(EAST, UP, yaw);
  const back = turn(turn(SOUTH, UP, yaw), right, -pitch);
  const up = cross(back, right);
  const eye = along(target, back, reach * FOCAL_LENGTH);
  // What is behind the eye is pushed far out of the picture, and not mirrored into it.
  const depthOf = (point: Vector): number => Math.max(dot(subtract(eye, point), back), reach / 4);
  const scaleAt = (point: Vector): number => FOCAL_LENGTH / depthOf(point);
  return {
    camera,
    eye,
    depthOf,
    scaleAt,
    project(point) {
      const [offset, scale] = [subtract(point, eye), scaleAt(point)];
      return { x: dot(offset, right) * scale, y: dot(offset, up) * scale };
    },
    unproject({ x, y }, like) {
      const scale = scaleAt(like);
      return along(along(along(eye, back, -depthOf(like)), right, x / scale), up, y / scale);
    },
  };
}

/** The nearest camera at this angle that keeps the points, and a margin of so many metres, in the picture. */
export function framing(
  points: Vector[],
  target: Vector,
  orbit: Orbit,
  aspect: number,
  margin: number,
): Camera {
  const right = turn(EAST, UP, orbit.yaw);
  const back = turn(turn(SOUTH, UP, orbit.yaw), right, -orbit.pitch);
  const reaches = points.map((point) => {
    const offset = subtract(point, target);
    const across = (Math.abs(dot(offset, right)) + margin) / aspect;
    const high = Math.abs(dot(offset, cross(back, right))) + margin;
    return Math.max(across, high) + dot(offset, back) / FOCAL_LENGTH;
  });
  return { ...orbit, target, reach: Math.max(...reaches) };
}
