import { HALF_WIDTH, overlaps, place, type Bear } from './bear.ts';
import { surfaceAt, type Floe } from './floe.ts';
import { STEP } from './time.ts';

/** A bear whose paws are less than this far below a floe's lip scrambles up. Tiles. */
export const SCRAMBLE = 0.1;

/** Call after each tick in the air. */
export function collide(bear: Bear, floes: readonly Floe[]): void {
  // #region bear-collide
  for (const floe of floes) {
    if (!overlaps(bear.x, floe) || bear.y > surfaceAt(floe, bear.x))
      continue;
    const lastX = bear.x - bear.vx * STEP;
    const lastY = bear.y - bear.vy * STEP;
    if (lastY >= surfaceAt(floe, lastX) - SCRAMBLE) return land(bear, floe);
    return hitSide(bear, floe);
  }
  if (bear.y <= 0) bear.fate = 'water';
  // #endregion
}

function land(bear: Bear, floe: Floe): void {
  // #region bear-land
  const speed = bear.vx * floe.cos + bear.vy * floe.sin;
  place(bear, floe, speed);
  // #endregion
}

function hitSide(bear: Bear, floe: Floe): void {
  bear.fate = 'side';
  bear.x = bear.vx > 0 ? floe.left - HALF_WIDTH : floe.right + HALF_WIDTH;
  bear.vx = 0;
  bear.vy = Math.min(bear.vy, 0);
}
