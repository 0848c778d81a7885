import type { Body } from '#matter';
import { gapToCircle, gapToPolygon, type Edge, type Gap } from '../geometry.ts';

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

const gap: Gap = { distance: 0, nx: 0, ny: 0 };

/** The gap from a point to a body, in pixels. The next call overwrites the result. */
export function gapTo(body: RigidBody, x: number, y: number): Gap {
  const { radius, edges } = body.plugin;
  if (radius > 0) gapToCircle(gap, x - body.position.x, y - body.position.y, radius);
  else gapToPolygon(gap, x, y, edges);
  return gap;
}

/** Whether a circle overlaps a body, in pixels. Most near balls do not, so that case takes no square root. */
export function overlaps(body: RigidBody, x: number, y: number, radius: number): boolean {
  if (body.plugin.radius === 0) return gapTo(body, x, y).distance < radius;
  const dx = x - body.position.x;
  const dy = y - body.position.y;
  const reach = radius + body.plugin.radius;
  return dx * dx + dy * dy < reach * reach;
}
