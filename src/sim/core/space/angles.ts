// Inverse trigonometry from + − × ÷ and sqrt, which give the same bits in every JavaScript engine.
import { clamp } from '../math.ts';

export function atan(slope: number): number {
  if (Math.abs(slope) > 1)
    return (Math.sign(slope) * Math.PI) / 2 - atan(1 / slope);
  // Halving the angle twice brings it under 12°, where the series to x²³ is exact to the last bit.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return 4 * x * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0) return (Math.sign(y) * Math.PI) / 2;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

/** Rounding can push a cosine just past ±1. That counts as ±1, and not as an error. */
export function acos(cosine: number): number {
  const x = clamp(cosine, -1, 1);
  return atan2(Math.sqrt((1 - x) * (1 + x)), x);
}

export const toDegrees = (radians: number): number =>
  (radians * 180) / Math.PI;
export const toRadians = (degrees: number): number =>
  (degrees * Math.PI) / 180;
