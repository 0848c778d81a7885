import { at } from '../core/at.ts';

/** A key of a curve, as in Unity's AnimationCurve and Godot's Curve, with the same slope on both sides. */
export interface CurveKey {
  x: number;
  y: number;
  slope: number;
}

/** Keys in order of x. */
export type Curve = readonly CurveKey[];

// #region hermite
export function evaluate(curve: Curve, x: number): number {
  const next = curve.findIndex((key) => key.x > x);
  if (next === 0) return at(curve, 0).y;
  if (next < 0) return at(curve, -1).y;

  const [from, to] = [at(curve, next - 1), at(curve, next)];
  const width = to.x - from.x;
  const t = (x - from.x) / width;
  const blend = t * t * (3 - 2 * t);
  const bulge = t * (1 - t) * ((1 - t) * from.slope - t * to.slope);
  return from.y + (to.y - from.y) * blend + width * bulge;
}
// #endregion
