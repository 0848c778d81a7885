import type { Point } from '../core/math.ts';
import { sense, type RigidBody } from '../core/matter/world.ts';

export type Side = 'down' | 'up' | 'left' | 'right';

/** The layers that each detector has reported since it was last cleared. Zero is nothing. */
export type Contacts = Record<Side, number>;

export const SIDES: readonly Side[] = ['down', 'up', 'left', 'right'];

/**
 * A detector is a circle this much smaller in radius than its ball, in tiles. A fixed difference, not a share,
 * lets every size of ball stand on the same slopes.
 */
export const DETECTOR_INSET = 0.1;

export type DetectorLayout = Record<Side, Point>;

// #region upright-detectors
/** Offsets from the ball's centre. Its angle plays no part. */
export function uprightDetectors(reach: number): DetectorLayout {
  const out = DETECTOR_INSET + reach;
  return {
    down: { x: 0, y: -out },
    up: { x: 0, y: out },
    left: { x: -out, y: 0 },
    right: { x: out, y: 0 },
  };
}
// #endregion

/** Like an engine's trigger callback, this only ever adds: silence leaves the contacts as they were. */
export function detect(
  contacts: Contacts,
  body: RigidBody,
  layout: DetectorLayout,
  radius: number,
  mask: number,
): void {
  const size = radius - DETECTOR_INSET;
  contacts.down |= sense(body, layout.down, size) & mask;
  contacts.up |= sense(body, layout.up, size) & mask;
  contacts.left |= sense(body, layout.left, size) & mask;
  contacts.right |= sense(body, layout.right, size) & mask;
}

// #region clear-contacts
export function clearContacts(contacts: Contacts, asleep: boolean): void {
  // Nothing would report a sleeper's contacts again.
  if (asleep) return;
  contacts.down = contacts.up = contacts.left = contacts.right = 0;
}
// #endregion
