// A belt's treads. They are only drawn: nothing in the simulation touches them.

/** Metres between treads. */
const PITCH = 1.25;

// #region treads
/** How far along a belt each tread is. One that runs off the end comes back at the start. */
export function treadsAt(
  seconds: number,
  speed: number,
  length: number,
): number[] {
  const moved = seconds * speed;
  const first = moved - PITCH * Math.floor(moved / PITCH);
  const count = Math.ceil((length - first) / PITCH);
  return Array.from({ length: count }, (_, tread) => first + tread * PITCH);
}
// #endregion
