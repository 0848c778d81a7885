// The order in which to paint platforms, so that the near ones cover the far. Sorting by distance is not enough.
import { at } from '../../sim/core/at.ts';
import { angleBetween, dot, magnitude, subtract, unit, type Vector } from '../../sim/core/space/vector.ts';
import { toDegrees } from '../../sim/core/space/angles.ts';
import type { Platform } from '../../sim/gravity/platforms.ts';
import { forwardOf, rightOf, upOf } from '../../sim/gravity/quaternion.ts';

const axesOf = ({ pose }: Platform): Vector[] => [rightOf(pose), upOf(pose), forwardOf(pose)];

function reachAlong(platform: Platform, axis: Vector): number {
  const { x, y, z } = platform.half;
  return axesOf(platform).reduce(
    (sum, own, index) => sum + at([x, y, z], index) * Math.abs(dot(own, axis)),
    0,
  );
}

/** Whether a plane between the two has the eye on the first's side. */
function inFront(a: Platform, b: Platform, eye: Vector): boolean {
  const way = subtract(b.centre, a.centre);
  for (const axis of [unit(way), ...axesOf(a), ...axesOf(b)]) {
    const [apart, reach] = [dot(way, axis), reachAlong(a, axis)];
    const gap = Math.abs(apart) - reach - reachAlong(b, axis);
    if (gap > -1e-6) return Math.sign(apart) * dot(subtract(eye, a.centre), axis) < reach + gap / 2;
  }
  return dot(way, subtract(a.centre, eye)) > 0;
}

/** Their indices, the hindmost first. */
export function depthOrder(platforms: readonly Platform[], eye: Vector): number[] {
  const cones = platforms.map(({ centre, half }) => {
    const way = subtract(centre, eye);
    const share = magnitude(half) / magnitude(way);
    return { way, degrees: share < 1 ? toDegrees(Math.asin(share)) : 180 };
  });
  const covers = (a: number, b: number): boolean =>
    angleBetween(at(cones, a).way, at(cones, b).way) < at(cones, a).degrees + at(cones, b).degrees &&
    inFront(at(platforms, a), at(platforms, b), eye);

  const nearestLast = [...cones.keys()].sort(
    (a, b) => magnitude(at(cones, b).way) - magnitude(at(cones, a).way),
  );
  const [order, met] = [[] as number[], new Set<number>()];
  function paint(index: number): void {
    if (met.has(index)) return;
    met.add(index);
    for (const other of nearestLast) if (!met.has(other) && covers(index, other)) paint(other);
    order.push(index);
  }
  nearestLast.forEach(paint);
  return order;
}
