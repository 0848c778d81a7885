import { Bounds, type Body } from '#matter';
import type { Point } from '../math.ts';
import {
  gapToCircle,
  gapToPolygon,
  type Edge,
  type Gap,
} from '../geometry.ts';

/** matter-js is tuned for pixels, and its tolerances are fixed in them. */
export const PIXELS_PER_TILE = 40;

/** What we keep on each matter-js body. Lengths are in pixels. */
export interface Collider {
  /** Zero for a polygon. */
  radius: number;
  /** Empty for a circle. Polygons never move. */
  edges: Edge[];
  /** One bit. */
  layer: number;
  /** The layers that this body bumps into. */
  bumps: number;
  /** What the engine's broad phase found close by on the last step. */
  near: RigidBody[];
}

export interface RigidBody extends Body {
  plugin: Collider;
}

/**
 * The fields that the engine's step reads, and no more: Body.create would add a fifth of the engine to the download.
 * A polygon is static. A circle still needs its mass.
 */
export function createBody(
  id: number,
  vertices: Point[],
  position: Point,
  collider: Omit<Collider, 'near'>,
): RigidBody {
  const zero = (): Point => ({ x: 0, y: 0 });
  const body = {
    id,
    vertices,
    position,
    bounds: Bounds.create(vertices),
    plugin: { ...collider, near: [] },
    isStatic: collider.radius === 0,
    isSensor: false,
    isSleeping: false,
    positionPrev: { ...position },
    positionImpulse: zero(),
    velocity: zero(),
    force: zero(),
    angle: 0,
    anglePrev: 0,
    angularVelocity: 0,
    torque: 0,
    speed: 0,
    angularSpeed: 0,
    mass: Infinity,
    inertia: Infinity,
    inverseMass: 0,
    inverseInertia: 0,
    // A pair takes the lower friction, so the ball's decides.
    friction: 1,
    frictionStatic: 0,
    frictionAir: 0,
    restitution: 0,
    slop: 0.05,
    motion: 0,
    sleepCounter: 0,
    sleepThreshold: 60,
    totalContacts: 0,
    timeScale: 1,
    deltaTime: 1000 / 60,
    collisionFilter: { category: 1, mask: 1, group: 0 },
    parent: {},
    parts: [{}],
  };
  body.parent = body.parts[0] = body;
  return body as unknown as RigidBody;
}

const gap: Gap = { distance: 0, nx: 0, ny: 0 };

/** The gap from a point to a body, in pixels. The next call overwrites the result. */
export function gapTo(body: RigidBody, x: number, y: number): Gap {
  const { radius, edges } = body.plugin;
  if (radius > 0)
    gapToCircle(gap, x - body.position.x, y - body.position.y, radius);
  else gapToPolygon(gap, x, y, edges);
  return gap;
}

/** Whether a circle overlaps a body, in pixels. Most near balls do not, so that case takes no square root. */
export function overlaps(
  body: RigidBody,
  x: number,
  y: number,
  radius: number,
): boolean {
  if (body.plugin.radius === 0) return gapTo(body, x, y).distance < radius;
  const dx = x - body.position.x;
  const dy = y - body.position.y;
  const reach = radius + body.plugin.radius;
  return dx * dx + dy * dy < reach * reach;
}
