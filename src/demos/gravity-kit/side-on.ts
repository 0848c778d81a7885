// The stages of the 2D figures: the same suit, kept to one plane and seen from the side.
import type { Window } from '../../draw/shapes.ts';
import type { Input } from '../../sim/core/input.ts';
import { along, cross, dot, SOUTH, UP, vector, type Vector } from '../../sim/core/space/vector.ts';
import { platformAt, type Platform } from '../../sim/gravity/platforms.ts';
import { forwardOf, rotation } from '../../sim/gravity/quaternion.ts';
import { newRig } from '../../sim/gravity/rig.ts';
import { newSuit, steeringOf, type Intent, type Suit } from '../../sim/gravity/suit.ts';
import type { Stage } from './demo.ts';

export const ledge = (x: number, y: number, up: Vector, length: number): Platform =>
  platformAt(vector(x, y, 0), up, length, 4, 0.5);

/** Right is the suit's own right as we see it, so the key keeps its meaning on the ceiling. */
export function walkInPlane({ move }: Input, { rig, up }: Suit): Intent {
  const backward = move * dot(forwardOf(steeringOf(rig)), cross(up, SOUTH)) < 0;
  return { yaw: backward ? 180 : 0, forward: Math.abs(move) };
}

export function sideOn(platforms: Platform[], centre: Vector, window: Window, pitch = 0): Stage {
  return {
    platforms,
    paints: [],
    window,
    suit: newSuit(centre, newRig(rotation(UP, -90), 0, pitch)),
    intent: (input, suit) => ({ ...walkInPlane(input, suit), switch: input.pressed }),
    // A half turn to a ceiling is about the suit's right, so only rounding ever leaves the plane.
    before: (suit) => void (suit.centre = along(suit.centre, SOUTH, -suit.centre.z)),
  };
}
