import type { Window } from '../../draw/shapes.ts';
import type { Point } from '../../sim/core/math.ts';

/** Slides the window just far enough to keep the point a margin inside its top and sides. */
export function follow(window: Window, { x, y }: Point, margin: Omit<Window, 'bottom'>): Window {
  const dx = Math.max(x + margin.right - window.right, 0) + Math.min(x - margin.left - window.left, 0);
  const dy = Math.max(y + margin.top - window.top, 0);
  if (dx === 0 && dy === 0) return window;
  return {
    left: window.left + dx,
    right: window.right + dx,
    bottom: window.bottom + dy,
    top: window.top + dy,
  };
}

/** Zooms out about the origin, where scenes start, until every point is in view above and to the right of it. */
export function zoomToFit(window: Window, points: readonly Point[], margin: Point): Window {
  const zoom = points.reduce(
    (most, { x, y }) => Math.max(most, x / (window.right - margin.x), y / (window.top - margin.y)),
    1,
  );
  return {
    left: window.left * zoom,
    right: window.right * zoom,
    bottom: window.bottom * zoom,
    top: window.top * zoom,
  };
}
