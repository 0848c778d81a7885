import { decodeInput, type InputCode } from '../../sim/core/input.ts';
import {
  encodeTeam,
  type PlayerAction,
  type PlayerInput,
  type TeamAction,
} from '../../sim/core/team-input.ts';
import { Controls } from '../input/controls.ts';
import { stickTilt } from '../input/gamepad.ts';

/** In the standard layout: A, X, the right shoulder and trigger, the left shoulder, and the d-pad. */
const BUTTONS: [index: number, action: PlayerAction][] = [
  [0, 'jump'],
  [2, 'action'],
  [5, 'down'],
  [7, 'down'],
  [4, 'swap'],
  [12, 'up'],
  [13, 'back'],
  [14, 'left'],
  [15, 'right'],
];

const STEERING: PlayerAction[] = ['left', 'right', 'up', 'back'];
/** The second axis and the swap key go through a `Controls` of their own, as its stick and its action. */
const AS_DEPTH = { up: 'right', back: 'left', swap: 'action' } as const;

class Player {
  readonly #plain = new Controls();
  readonly #depth = new Controls();
  readonly both = [this.#plain, this.#depth];

  press(source: string, action: PlayerAction): void {
    if (action === 'up' || action === 'back' || action === 'swap')
      this.#depth.press(source, AS_DEPTH[action]);
    else this.#plain.press(source, action);
  }

  tilt(right: number, away: number): void {
    // The dead zone is round, so that a stick held just off an axis does not snap to it.
    const size = Math.hypot(right, away);
    const gain = size > 0 ? stickTilt(size) / size : 0;
    [this.#plain.stick, this.#depth.stick] = [right * gain, away * gain];
  }

  readPad(pad: Gamepad | undefined): void {
    this.tilt(pad?.axes[0] ?? 0, -(pad?.axes[1] ?? 0));
    for (const [button, action] of BUTTONS) {
      if (pad?.buttons[button]?.pressed) this.press(`pad ${button}`, action);
      else for (const controls of this.both) controls.release(`pad ${button}`);
    }
  }

  nextTick(): PlayerInput {
    const { move, action = false } = decodeInput(this.#depth.nextTick());
    return { ...decodeInput(this.#plain.nextTick()), depth: move, swap: action };
  }
}

/**
 * Gathers two players' keys and pads, and one player's thumbs. The second player's arrows steer for the first until
 * one of that player's other keys is pressed, and again after a swap.
 */
export class TeamControls {
  /** The touch stick, to the right and away, while a thumb is on it. */
  thumb: [number, number] | undefined;
  readonly #first = new Player();
  readonly #second = new Player();
  readonly #all = [...this.#first.both, ...this.#second.both];
  #joined = false;

  press(source: string, action: TeamAction): void {
    const own = action.replace('2', '') as PlayerAction;
    if (action === 'swap') this.#joined = false;
    else if (own !== action && !STEERING.includes(own)) this.#joined = true;
    (own !== action && this.#joined ? this.#second : this.#first).press(source, own);
  }

  release(source: string): void {
    for (const controls of this.#all) controls.release(source);
  }

  keyUp(event: KeyboardEvent): void {
    for (const controls of this.#all) controls.keyUp(event);
  }

  releaseAll(): void {
    this.thumb = undefined;
    for (const controls of this.#all) controls.releaseAll();
  }

  readPads(pads: Gamepad[]): void {
    this.#first.readPad(pads[0]);
    this.#second.readPad(pads[1]);
    if (this.thumb) this.#first.tilt(...this.thumb);
  }

  nextTick(): InputCode {
    return encodeTeam(this.#first.nextTick(), this.#second.nextTick());
  }
}
