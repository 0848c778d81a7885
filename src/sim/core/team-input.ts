// Input for 3D and for two players. It all goes in higher digits of the code, so a plain code keeps its meaning.
import {
  decodeInput,
  encodeInput,
  IDLE,
  INPUT_CODES,
  NO_INPUT,
  NOTCHES,
  type Action,
  type Input,
  type InputCode,
} from './input.ts';

/** What one player does during a tick. */
export interface PlayerInput extends Input {
  /** From −1 (toward the camera) to 1 (away). */
  depth: number;
  /** The swap key went down since the last tick. */
  swap: boolean;
}

export type PlayerAction = Action | 'up' | 'back' | 'swap';
/** The second player's end in 2. */
export type TeamAction = PlayerAction | `${PlayerAction}2`;

export const AT_EASE: PlayerInput = { ...NO_INPUT, depth: 0, swap: false };

const DEPTHS = 2 * NOTCHES + 1;
/** The values of one player's higher digits: depth, then swap. */
export const OWN_DIGITS = 2 * DEPTHS;

function encodePlayer(input: PlayerInput): InputCode {
  const notch =
    Math.round(Math.abs(input.depth) * NOTCHES) * Math.sign(input.depth);
  return (
    encodeInput(input) +
    INPUT_CODES * (((notch + DEPTHS) % DEPTHS) + (input.swap ? DEPTHS : 0))
  );
}

export function decodePlayer({ more = 0, ...input }: Input): PlayerInput {
  const digit = more % DEPTHS;
  return {
    ...input,
    depth: (digit > NOTCHES ? digit - DEPTHS : digit) / NOTCHES,
    swap: more % OWN_DIGITS >= DEPTHS,
  };
}

/** A second player who does nothing adds nothing to the code. */
export function encodeTeam(
  first: PlayerInput,
  second = AT_EASE,
): InputCode {
  const partner = encodePlayer(second);
  return (
    encodePlayer(first) +
    (partner === IDLE ? 0 : INPUT_CODES * OWN_DIGITS * (partner + 1))
  );
}

/** The second player's is undefined on a tick when they do nothing. */
export function decodeTeam(
  input: Input,
): [PlayerInput, PlayerInput | undefined] {
  const partner = Math.floor((input.more ?? 0) / OWN_DIGITS);
  return [
    decodePlayer(input),
    partner === 0 ? undefined : decodePlayer(decodeInput(partner - 1)),
  ];
}
