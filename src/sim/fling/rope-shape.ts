// A rope as the list of its joints.
import { at } from '../core/at.ts';
import { atan2, toDegrees } from '../core/space/angles.ts';
import type { Pole, Solid } from '../core/space/solids.ts';
import {
  along,
  between,
  cross,
  distance,
  dot,
  flatten,
  subtract,
  unit,
  type Vector,
} from '../core/space/vector.ts';
import { LINK_LENGTH, LINKS, MID_LINK, ROPE_LENGTH } from './sizes.ts';

/** Lays the joints along a path, a link apart. Past the path's end the rope carries straight on. */
export function layRope(path: Vector[]): Vector[] {
  const joints = [at(path, 0)];
  let leg = 1;
  while (joints.length <= LINKS) {
    const last = at(joints, -1);
    while (
      leg < path.length - 1 &&
      distance(at(path, leg), last) < LINK_LENGTH
    )
      leg++;
    // Where this leg leaves the sphere that the link can reach.
    const start = at(path, leg - 1);
    const direction = unit(subtract(at(path, leg), start));
    const offset = subtract(last, start);
    const ahead = dot(offset, direction);
    const aside = dot(offset, offset) - ahead * ahead;
    joints.push(
      along(
        start,
        direction,
        ahead + Math.sqrt(LINK_LENGTH * LINK_LENGTH - aside),
      ),
    );
  }
  return joints;
}

export const midLinkOf = (joints: Vector[]): Vector =>
  between(at(joints, MID_LINK), at(joints, MID_LINK + 1), 0.5);

const sumOverLinks = (
  joints: Vector[],
  value: (from: Vector, to: Vector) => number,
): number =>
  joints
    .slice(1)
    .reduce(
      (sum, joint, index) => sum + value(at(joints, index), joint),
      0,
    );

/** How much longer the rope is than it was made, in per cent. */
export const stretchOf = (joints: Vector[]): number =>
  100 * (sumOverLinks(joints, distance) / ROPE_LENGTH - 1);

/** The degrees that the rope sweeps as seen from a pole, with a sign. Within ±180 it can be pulled clear. */
export function windingOf(
  joints: Vector[],
  { from: foot, to: top }: Pole,
): number {
  const axis = unit(subtract(top, foot));
  const seen = joints.map((joint) => flatten(subtract(joint, foot), axis));
  return toDegrees(
    sumOverLinks(seen, (a, b) => atan2(dot(cross(a, b), axis), dot(a, b))),
  );
}

/** Whether pulling the rope tight would bring it against a pole. A rope above a pole's top is clear of it. */
export const isSnagged = (
  joints: Vector[],
  solids: readonly Solid[],
): boolean =>
  solids.some(
    (solid) =>
      solid.kind === 'pole' &&
      midLinkOf(joints).y < solid.to.y &&
      Math.abs(windingOf(joints, solid)) > 180,
  );
