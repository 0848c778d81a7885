// What floors do to whatever stands on them.
import {
  add,
  along,
  cross,
  dot,
  flatten,
  magnitude,
  scale,
  subtract,
  UP,
  type Vector,
} from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import type { Marble } from './marble.ts';
import type { Tuning } from './params.ts';

// #region carry
export function carry(body: Marble, floorVelocity: Vector): void {
  // Whatever change the floor makes to its velocity, the body makes too.
  if (!body.arrived)
    body.velocity = add(
      body.velocity,
      subtract(floorVelocity, body.carried),
    );
  body.carried = floorVelocity;
}
// #endregion

const ownVelocity = ({ velocity, carried }: Marble): Vector =>
  flatten(subtract(velocity, carried), UP);

/** Metres a second, each second: how hard a belt can pull. */
const BELT_GRIP = 60;

// #region convey
export function convey(
  marble: Marble,
  heading: Vector,
  beltSpeed: number,
): void {
  const short = beltSpeed - dot(ownVelocity(marble), heading);
  const gain = Math.min(Math.max(short, 0), BELT_GRIP * STEP);
  marble.velocity = along(marble.velocity, heading, gain);
  // Spin it to match, or friction would take two sevenths back.
  marble.spin = along(
    marble.spin,
    cross(UP, heading),
    gain / marble.radius,
  );
  marble.allowance = Math.max(marble.allowance, beltSpeed);
}
// #endregion

// #region magnetise
export function magnetise(
  marble: Marble,
  { magnetCut, crawl }: Tuning,
): void {
  if (!marble.slowed) {
    marble.velocity = along(
      marble.velocity,
      ownVelocity(marble),
      -magnetCut,
    );
    marble.spin = scale(marble.spin, 1 - magnetCut);
    marble.slowed = true;
  }
  const velocity = subtract(marble.velocity, marble.carried);
  if (magnitude(velocity) >= crawl)
    marble.held ??= { velocity, spin: marble.spin };
  if (!marble.held) return;
  marble.velocity = add(marble.carried, marble.held.velocity);
  marble.spin = marble.held.spin;
}
// #endregion

// #region piston-launch
export function launch(
  marble: Marble,
  axis: Vector,
  launchSpeed: number,
): void {
  // Keep what is across the axis, and replace what is along it.
  marble.velocity = along(
    flatten(marble.velocity, axis),
    axis,
    launchSpeed,
  );
  marble.allowance = magnitude(ownVelocity(marble));
}
// #endregion

// #region speed-for-height
export const speedForHeight = (height: number, gravity: number): number =>
  Math.sqrt(2 * gravity * height);
// #endregion

// #region limit-speed
export function limitSpeed(marble: Marble, limit: number): void {
  // Level, and measured from the floor: a fall and a ride are both free.
  const own = ownVelocity(marble);
  const speed = magnitude(own);
  const most = Math.max(limit, marble.allowance);
  if (speed > most)
    marble.velocity = along(marble.velocity, own, most / speed - 1);
  // A granted speed can be kept or lost, but not won back.
  marble.allowance = Math.min(marble.allowance, speed);
}
// #endregion
