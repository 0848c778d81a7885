// What the head and the eye do while the body turns under them.
import { clamp, length } from '../core/math.ts';
import { atan2, toDegrees } from '../core/space/angles.ts';
import { dot, type Vector } from '../core/space/vector.ts';
import {
  arcBetween,
  forwardOf,
  inverse,
  rightOf,
  rotate,
  type Quaternion,
} from './quaternion.ts';
import { bodyOf, eyeOf, headOf, MAX_PITCH, type Rig } from './rig.ts';

/** The yaw and pitch at which a head on this body looks in a direction. */
export function anglesTo(
  body: Quaternion,
  direction: Vector,
): { yaw: number; pitch: number } {
  const { x, y, z } = rotate(inverse(body), direction);
  return {
    yaw: toDegrees(atan2(x, -z)),
    pitch: toDegrees(atan2(y, length(x, z))),
  };
}

/** The same angle, from −180 to 180. */
export const wrapped = (degrees: number): number =>
  degrees - 360 * Math.round(degrees / 360);

/** Degrees. Low enough to see where the feet will land, with the horizon not far away. */
export const LOWEST_DIP = -55;

// #region keep-aim
export function keepAim(rig: Rig, bodyBefore: Quaternion): void {
  const sight = forwardOf(eyeOf(bodyBefore, rig));
  const { yaw, pitch } = anglesTo(bodyOf(rig), sight);
  rig.yaw = yaw;
  rig.pitch = clamp(pitch, -MAX_PITCH, MAX_PITCH);
}

export function dipEye(rig: Rig, bodyBefore: Quaternion): void {
  const { axis, degrees } = arcBetween(bodyBefore, bodyOf(rig));
  const raised = degrees * dot(axis, rightOf(headOf(bodyBefore, rig)));
  const lowest = Math.min(rig.pitch, LOWEST_DIP);
  rig.pitch = clamp(rig.pitch - raised, lowest, MAX_PITCH);
}
// #endregion
