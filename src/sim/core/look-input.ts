// Input for a first-person game. It takes the digits above one player's own, where a team has its second player.
import { INPUT_CODES, type Input, type InputCode } from './input.ts';
import { OWN_DIGITS } from './team-input.ts';

export interface Look {
  /** Degrees during this tick, to the right and up. */
  yaw: number;
  pitch: number;
  /** A comfort setting that the simulation reads, from 0 to `OPTIONS` − 1. Sent as input, it is in every replay. */
  option: number;
}

export const OPTIONS = 6;

const MOST_NOTCHES = 36;
const ANGLES = 2 * MOST_NOTCHES + 1;

/** The notches are a twentieth of a degree apart near zero, for aiming, and wider for a flick. */
const degreesAt = (notch: number): number =>
  notch / 20 + (notch * notch * notch) / 2000;

/** Degrees in one tick. */
export const FASTEST_LOOK = degreesAt(MOST_NOTCHES);

function notchOf(degrees: number): number {
  let notch = 0;
  while (
    notch < MOST_NOTCHES &&
    Math.abs(degrees) > (degreesAt(notch) + degreesAt(notch + 1)) / 2
  )
    notch++;
  return degrees < 0 ? -notch : notch;
}

/** The nearest angle that a code can hold. */
export const quantisedLook = (degrees: number): number =>
  degreesAt(notchOf(degrees));

const digitOf = (degrees: number): number =>
  (notchOf(degrees) + ANGLES) % ANGLES;
const angleOf = (digit: number): number =>
  degreesAt(digit > MOST_NOTCHES ? digit - ANGLES : digit);

/** Adds a look to one player's code. No look adds nothing. */
export const withLook = (
  code: InputCode,
  { yaw, pitch, option }: Look,
): InputCode =>
  code +
  INPUT_CODES *
    OWN_DIGITS *
    (digitOf(yaw) + ANGLES * (digitOf(pitch) + ANGLES * option));

export function decodeLook({ more = 0 }: Input): Look {
  const digits = Math.floor(more / OWN_DIGITS);
  return {
    yaw: angleOf(digits % ANGLES),
    pitch: angleOf(Math.floor(digits / ANGLES) % ANGLES),
    option: Math.floor(digits / (ANGLES * ANGLES)) % OPTIONS,
  };
}
