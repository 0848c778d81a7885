import { senseBall, sidewaysShare } from '../../core/matter/touch.ts';
import type { RigidBody } from '../../core/matter/world.ts';
import {
  DETECTOR_INSET,
  SIDES,
  type DetectorLayout,
} from '../detectors.ts';
import { BALLS } from '../layers.ts';
import type { Ball } from './ball.ts';

/** About 45°. A large ball overhangs a small one beside it, and must not count as standing on it. */
const MOST_SIDEWAYS = 0.7;

/** Asks each detector that has found a ball which ball that is. */
export function findNeighbours(
  ball: Ball,
  balls: Ball[],
  layout: DetectorLayout,
): void {
  const { body, radius, contacts, touching } = ball;
  for (const side of SIDES) {
    const counts = (other: RigidBody): boolean =>
      side === 'left' ||
      side === 'right' ||
      sidewaysShare(body, other) < MOST_SIDEWAYS;
    const found =
      contacts[side] & BALLS
        ? senseBall(body, layout[side], radius - DETECTOR_INSET, counts)
        : undefined;
    touching[side] = found && balls.find((other) => other.body === found);
  }
}
