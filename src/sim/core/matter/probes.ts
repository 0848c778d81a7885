import { segmentHits } from '../geometry.ts';
import type { Point } from '../math.ts';
import { PIXELS_PER_TILE, type RigidBody } from './bodies.ts';
import type { World } from './world.ts';

/** Whether a ray straight down from the body's centre meets a solid within the distance. */
export function castDown(body: RigidBody, distance: number): boolean {
  const end = {
    x: body.position.x,
    y: body.position.y - distance * PIXELS_PER_TILE,
  };
  return body.plugin.near.some(
    (other) =>
      other.isStatic && segmentHits(body.position, end, other.plugin.edges),
  );
}

/** The normal, pointing at the body, of each contact that the engine solved on the last step. */
export function contactNormals(world: World, body: RigidBody): Point[] {
  return world.engine.detector.pairs.list
    .filter(
      (pair) =>
        pair.isActive && (pair.bodyA === body || pair.bodyB === body),
    )
    .map(({ bodyA, collision: { normal } }) =>
      bodyA === body ? { ...normal } : { x: -normal.x, y: -normal.y },
    );
}
