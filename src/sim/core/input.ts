/** What the player does during one tick. */
export interface Input {
  /** From −1 (left) to 1 (right). */
  move: number;
  /** The jump key is down. */
  held: boolean;
  /** The jump key went down since the last tick, even if it is up again. */
  pressed: boolean;
  /** The down key is down. */
  down?: boolean;
  /** The action key went down since the last tick. */
  action?: boolean;
  /** The code's higher digits, where there are any. `team-input.ts` reads them. */
  more?: number;
}

/** What a key, a thumb or a pad's button can stand for. */
export type Action = 'left' | 'right' | 'jump' | 'down' | 'action';

/** An input as a small whole number: what is recorded, and so all that a simulation ever sees. */
export type InputCode = number;

export const NOTCHES = 15;

// Each button is a digit above those before it, so a new one leaves the meaning of stored codes alone.
const DOWN = (2 * NOTCHES + 1) * 4;
const ACTION = 2 * DOWN;

export const INPUT_CODES = 2 * ACTION;

/** Every code, higher digits included, is below this. */
export const CODE_LIMIT = 1e9;

export function encodeInput({
  move,
  held,
  pressed,
  down,
  action,
}: Input): InputCode {
  const notch = Math.round(Math.abs(move) * NOTCHES) * Math.sign(move);
  return (
    (notch + NOTCHES) * 4 +
    (held ? 2 : 0) +
    (pressed ? 1 : 0) +
    (down ? DOWN : 0) +
    (action ? ACTION : 0)
  );
}

const decoded: readonly Input[] = Array.from(
  { length: INPUT_CODES },
  (_, code) => ({
    move: (((code % DOWN) >> 2) - NOTCHES) / NOTCHES,
    held: (code & 2) !== 0,
    pressed: (code & 1) !== 0,
    down: code % ACTION >= DOWN,
    action: code >= ACTION,
  }),
);

export const NO_INPUT: Input = {
  move: 0,
  held: false,
  pressed: false,
  down: false,
  action: false,
};

export const IDLE = encodeInput(NO_INPUT);

export function decodeInput(code: InputCode): Input {
  const input = decoded[code % INPUT_CODES];
  if (!input || code >= CODE_LIMIT)
    throw new RangeError(`${code} is not an input code.`);
  return code < INPUT_CODES
    ? input
    : { ...input, more: Math.floor(code / INPUT_CODES) };
}
