import { eyeAt, type Eye } from '../../draw/gravity/eye.ts';
import { toDegrees, toRadians } from '../../sim/core/space/angles.ts';
import { along, distance, scale, unit } from '../../sim/core/space/vector.ts';
import { castRay, type Platform } from '../../sim/gravity/platforms.ts';
import { forwardOf, upOf } from '../../sim/gravity/quaternion.ts';
import { eyePlace, type SuitFrame } from '../../sim/gravity/suit.ts';
import type { Comfort } from '../kit/comfort.ts';

/** Metres. */
const BOOM = 4.2;
const WALL_GAP = 0.3;

export function cameraOf(
  { centre, body, view }: SuitFrame,
  platforms: readonly Platform[],
  aspect: number,
  comfort: Comfort,
): Eye {
  const degrees =
    2 * toDegrees(Math.atan(Math.tan(toRadians(comfort.fieldOfView) / 2) / Math.hypot(aspect, 1)));
  const head = eyePlace(centre, body);
  if (!comfort.thirdPerson) return eyeAt(head, view, degrees);
  const boom = unit(along(scale(forwardOf(view), -1), upOf(view), 0.38));
  const blocked = castRay(platforms, head, boom);
  const metres = Math.min(blocked ? distance(head, blocked.point) - WALL_GAP : BOOM, BOOM);
  return eyeAt(along(head, boom, metres), view, degrees);
}
