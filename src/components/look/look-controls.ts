import type { Comfort } from '../../games/kit/comfort.ts';
import { decodeInput, type InputCode } from '../../sim/core/input.ts';
import { FASTEST_LOOK, quantisedLook, withLook } from '../../sim/core/look-input.ts';
import { clamp, lerp } from '../../sim/core/math.ts';
import type { TeamAction } from '../../sim/core/team-input.ts';
import { STEP } from '../../sim/core/time.ts';
import { stickTilt } from '../input/gamepad.ts';
import { TeamControls } from '../space/team-controls.ts';

type Pair = [right: number, up: number];

/** The second player's directions are the look keys. */
const LOOK_KEYS: Partial<Record<TeamAction, Pair>> = {
  left2: [-1, 0],
  right2: [1, 0],
  up2: [0, 1],
  back2: [0, -1],
};

/** Degrees a second. A key starts slowly, so that a tap can aim. */
const KEY_SPEEDS = [55, 210] as const;
const KEY_RAMP_TICKS = 18;
const STICK_SPEED = 220;

/** In the standard layout. The triggers do what the mouse's buttons do. */
const [LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_TRIGGER, RIGHT_TRIGGER, BUTTON_X] = [4, 5, 6, 7, 2];

/** One player's controls, with a look: from keys, a pad's right stick, and whatever calls `turn`. */
export class LookControls extends TeamControls {
  readonly #comfortNow: () => Comfort;
  readonly #keys = new Map<string, Pair>();
  /** Presses since the last tick. One that is over before the tick comes still counts. */
  readonly #fresh = new Map<string, Pair>();
  #keyTicks = 0;
  #stick: Pair = [0, 0];
  /** Degrees that no tick has taken yet. What a code cannot hold waits here, so none of a movement is lost. */
  #owed: Pair = [0, 0];

  constructor(comfortNow: () => Comfort) {
    super();
    this.#comfortNow = comfortNow;
  }

  get comfort(): Comfort {
    return this.#comfortNow();
  }

  /** Degrees, before the player's sensitivity. */
  turn(right: number, up: number): void {
    const { sensitivity, inverted } = this.comfort;
    const most = 4 * FASTEST_LOOK;
    this.#owed = [
      clamp(this.#owed[0] + right * sensitivity, -most, most),
      clamp(this.#owed[1] + up * sensitivity * (inverted ? -1 : 1), -most, most),
    ];
  }

  override press(source: string, action: TeamAction): void {
    const direction = LOOK_KEYS[action];
    if (!direction) return super.press(source, action);
    if (!this.#keys.has(source)) this.#fresh.set(source, direction);
    this.#keys.set(source, direction);
  }

  override keyUp(event: KeyboardEvent): void {
    super.keyUp(event);
    if (event.key === 'Meta') this.#keys.clear();
    this.#keys.delete(event.code);
  }

  override releaseAll(): void {
    super.releaseAll();
    this.#keys.clear();
    this.#fresh.clear();
    [this.#stick, this.#owed] = [
      [0, 0],
      [0, 0],
    ];
  }

  override readPads([pad]: Gamepad[]): void {
    const any = (...buttons: number[]): { pressed: boolean } => ({
      pressed: buttons.some((index) => pad?.buttons[index]?.pressed),
    });
    const none = any();
    const buttons = Object.assign([...(pad?.buttons ?? [])], {
      [BUTTON_X]: any(BUTTON_X, RIGHT_SHOULDER, RIGHT_TRIGGER),
      [RIGHT_SHOULDER]: any(LEFT_SHOULDER, LEFT_TRIGGER),
      [LEFT_SHOULDER]: none,
      [RIGHT_TRIGGER]: none,
    });
    super.readPads(pad ? [{ ...pad, axes: pad.axes, buttons }] : []);
    const [right, up] = [pad?.axes[2] ?? 0, -(pad?.axes[3] ?? 0)];
    const size = Math.hypot(right, up);
    // Squaring the tilt leaves most of the stick's travel for fine aim.
    const gain = size > 0 ? stickTilt(size) ** 2 / size : 0;
    this.#stick = [right * gain, up * gain];
  }

  override nextTick(): InputCode {
    const keys = [...new Map([...this.#keys, ...this.#fresh]).values()];
    this.#fresh.clear();
    this.#keyTicks = keys.length > 0 ? this.#keyTicks + 1 : 0;
    const keySpeed = lerp(...KEY_SPEEDS, Math.min(this.#keyTicks / KEY_RAMP_TICKS, 1));
    const degrees = (axis: 0 | 1): number =>
      STEP *
      (this.#stick[axis] * STICK_SPEED + keySpeed * Math.sign(keys.reduce((sum, key) => sum + key[axis], 0)));
    this.turn(degrees(0), degrees(1));

    const [yaw, pitch] = [quantisedLook(this.#owed[0]), quantisedLook(this.#owed[1])];
    this.#owed = [this.#owed[0] - yaw, this.#owed[1] - pitch];
    const code = super.nextTick();
    // Only a switch needs the turn time, and a player at rest must stay idle.
    return withLook(code, { yaw, pitch, option: decodeInput(code).action ? this.comfort.turn : 0 });
  }
}
