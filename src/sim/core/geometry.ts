import { at } from './at.ts';
import { clamp, length, type Point } from './math.ts';

/** One side of a convex polygon: its start, its outward unit normal, and its length. */
export interface Edge extends Point {
  nx: number;
  ny: number;
  span: number;
}

/** How far a point lies outside a surface (negative when inside), and the surface's normal there. */
export interface Gap {
  distance: number;
  nx: number;
  ny: number;
}

/** The corners must run anticlockwise round a convex shape. */
export function edgesOf(corners: readonly Point[]): Edge[] {
  const edges = corners.map(({ x, y }, index) => {
    const next = at(corners, (index + 1) % corners.length);
    const span = length(next.x - x, next.y - y);
    return { x, y, nx: (next.y - y) / span, ny: (x - next.x) / span, span };
  });
  const convex = edges.every((edge) =>
    corners.every(({ x, y }) => heightAbove(edge, x, y) < 1e-6),
  );
  if (!convex)
    throw new RangeError(
      `Not a convex, anticlockwise outline: ${JSON.stringify(corners)}`,
    );
  return edges;
}

const heightAbove = (edge: Edge, x: number, y: number): number =>
  (x - edge.x) * edge.nx + (y - edge.y) * edge.ny;

// Both functions write into `gap`, because they run for every near pair on every tick.

export function gapToCircle(
  gap: Gap,
  dx: number,
  dy: number,
  radius: number,
): void {
  const apart = length(dx, dy);
  gap.distance = apart - radius;
  gap.nx = apart === 0 ? 0 : dx / apart;
  gap.ny = apart === 0 ? 1 : dy / apart;
}

export function gapToPolygon(
  gap: Gap,
  x: number,
  y: number,
  edges: readonly Edge[],
): void {
  let nearest = at(edges, 0);
  gap.distance = -Infinity;
  for (const edge of edges) {
    const height = heightAbove(edge, x, y);
    if (height > gap.distance) {
      gap.distance = height;
      nearest = edge;
    }
  }
  gap.nx = nearest.nx;
  gap.ny = nearest.ny;
  if (gap.distance <= 0) return;
  const along = (y - nearest.y) * nearest.nx - (x - nearest.x) * nearest.ny;
  const within = clamp(along, 0, nearest.span);
  if (within === along) return;
  // Past the end of the edge, the nearest thing is its corner.
  gapToCircle(
    gap,
    x - nearest.x + nearest.ny * within,
    y - nearest.y - nearest.nx * within,
    0,
  );
}

/** Whether the segment from one point to another enters the polygon. */
export function segmentHits(
  from: Point,
  to: Point,
  edges: readonly Edge[],
): boolean {
  let enter = 0;
  let leave = 1;
  for (const edge of edges) {
    const start = heightAbove(edge, from.x, from.y);
    const end = heightAbove(edge, to.x, to.y);
    if (start > 0 && end > 0) return false;
    if (start > 0) enter = Math.max(enter, start / (start - end));
    if (end > 0) leave = Math.min(leave, start / (start - end));
  }
  return enter <= leave;
}
