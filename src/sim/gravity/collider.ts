// The avatar against the platforms.
import {
  along,
  distance,
  dot,
  flatten,
  magnitude,
  subtract,
  unit,
  type Vector,
} from '../core/space/vector.ts';
import { faceToward, nearestPoint, type Platform } from './platforms.ts';

/** Metres. The whole body fits inside, whichever way it is turned. */
export const RADIUS = 0.9;
/** The cosine of the steepest slope that counts as ground: about 45°. */
export const STEEPEST = 0.7;
/** Metres from the avatar's axis to the rim of its flat foot. */
export const FOOT = 0.8;

export interface Contact {
  normal: Vector;
  /** Metres of overlap. */
  depth: number;
}

export function sphereContact(
  platform: Platform,
  centre: Vector,
  radius = RADIUS,
): Contact {
  const nearest = nearestPoint(platform, centre);
  return {
    normal: unit(subtract(centre, nearest), faceToward(platform, centre)),
    depth: radius - distance(centre, nearest),
  };
}

/** Metres. A foot that is deeper than this under a face is beside the platform, and not on it. */
const STEP_UP = 0.3;

export function footContact(
  platform: Platform,
  centre: Vector,
  up: Vector,
): Contact {
  // #region flat-foot
  const normal = faceToward(platform, centre);
  const offset = subtract(centre, nearestPoint(platform, centre));
  const depth = RADIUS - dot(offset, normal);
  const overhang = magnitude(flatten(offset, normal));
  const level = dot(normal, up) > STEEPEST;
  const underfoot = level && overhang < FOOT && depth < STEP_UP;
  return underfoot ? { normal, depth } : sphereContact(platform, centre);
  // #endregion
}

export interface Avatar {
  centre: Vector;
  velocity: Vector;
}

export function pushOut(avatar: Avatar, { normal, depth }: Contact): void {
  avatar.centre = along(avatar.centre, normal, depth);
  avatar.velocity = along(
    avatar.velocity,
    normal,
    Math.max(-dot(avatar.velocity, normal), 0),
  );
}
