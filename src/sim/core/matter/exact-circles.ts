// matter-js makes a circle out of a polygon, which clatters as it rolls and is slow to test. This gives our
// private copy true circles. The engine still does the broad phase, the solving and the sleeping.
import { Collision, Pair } from '#matter';
import { at } from '../at.ts';
import type { Point } from '../math.ts';
import { gapTo, overlaps, type RigidBody } from './bodies.ts';

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

interface PairTable {
  table: Record<number, Pair | undefined>;
}

/** A number is a much quicker key than the engine's string. */
const pairId = (a: RigidBody, b: RigidBody): number =>
  Math.min(a.id, b.id) * 0x4000 + Math.max(a.id, b.id);

function collides(
  a: RigidBody,
  b: RigidBody,
  pairs: PairTable,
): Collision | null {
  if (!a.isStatic) a.plugin.near.push(b);
  if (!b.isStatic) b.plugin.near.push(a);

  const ball = b.isStatic || (!a.isStatic && a.id < b.id) ? a : b;
  const other = ball === a ? b : a;
  if ((ball.plugin.bumps & other.plugin.layer) === 0) return null;
  const { x, y } = ball.position;
  const { radius } = ball.plugin;
  if (!overlaps(other, x, y, radius)) return null;
  const { distance, nx, ny } = gapTo(other, x, y);

  const pair = pairs.table[pairId(a, b)];
  // The solver starts from last tick's friction, which would set a parked ball turning again.
  if (pair && ball.angularVelocity === 0 && ball.velocity.x === 0)
    Object.assign(at(pair.contacts, 0), { tangentImpulse: 0 });
  const collision: Writable<Collision> =
    pair?.collision ?? startCollision(ball, other);
  collision.depth = radius - distance;
  set(collision.normal, nx, ny);
  set(collision.tangent, -ny, nx);
  set(collision.supports[0] as Point, x - nx * radius, y - ny * radius);
  return collision;
}

function startCollision(ball: RigidBody, other: RigidBody): Collision {
  const supports = [{ x: 0, y: 0 }, null];
  return Object.assign(Collision.create(ball, other), {
    collided: true,
    supports,
    supportCount: 1,
  });
}

function set(point: Point, x: number, y: number): void {
  point.x = x;
  point.y = y;
}

export function useExactCircles(): void {
  Object.assign(Collision, { collides });
  Object.assign(Pair, { id: pairId });
}
