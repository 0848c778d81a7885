import type { Point } from '../math.ts';
import { gapTo, PIXELS_PER_TILE, type RigidBody } from './bodies.ts';

/** Of the balls that pass the test, the one that a circle carried at an offset from the body overlaps most. */
export function senseBall(
  body: RigidBody,
  offset: Point,
  radius: number,
  counts: (other: RigidBody) => boolean,
): RigidBody | undefined {
  const x = body.position.x + offset.x * PIXELS_PER_TILE;
  const y = body.position.y + offset.y * PIXELS_PER_TILE;
  let nearest = radius * PIXELS_PER_TILE;
  let found: RigidBody | undefined;
  for (const other of body.plugin.near) {
    if (other.isStatic) continue;
    const { distance } = gapTo(other, x, y);
    if (distance >= nearest || !counts(other)) continue;
    nearest = distance;
    found = other;
  }
  return found;
}

/** How far apart two balls' centres are horizontally, as a share of their summed radii. */
export const sidewaysShare = (a: RigidBody, b: RigidBody): number =>
  Math.abs(a.position.x - b.position.x) /
  (a.plugin.radius + b.plugin.radius);
