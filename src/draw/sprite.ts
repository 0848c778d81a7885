// How large a growing snowball is drawn. The simulation knows none of this.
import { lerp } from '../sim/core/math.ts';
import type { Pose } from '../sim/snowball/frame.ts';

/** Both are added to the collider's diameter, in tiles. */
export interface SpriteStyle {
  /** Always. */
  overlap: number;
  /** At full progress. */
  swell: number;
}

export const SPRITE_STYLE: SpriteStyle = { overlap: 0.1, swell: 0.3 };

/** Ticks that the sprite takes to catch up with a new collider. */
export const POP_TICKS = 14;

export function spriteOf(ball: Pose, progress: number, style: SpriteStyle): Pose {
  const snow = (style.swell * progress) / 2;
  const radius = ball.radius + style.overlap / 2 + snow;
  // New snow lifts it, so that it sinks no deeper as it swells.
  return { ...ball, radius, y: ball.y + snow };
}

/** The sprite part of the way from its old, full size to its new one, with its underside held still. */
export function popped(sprite: Pose, fromRadius: number, share: number): Pose {
  const radius = lerp(fromRadius, sprite.radius, 1 - (1 - Math.min(share, 1)) ** 3);
  return { ...sprite, radius, y: sprite.y - sprite.radius + radius };
}
