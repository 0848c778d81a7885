import { clamp } from '../../sim/core/math.ts';
import { encodeInput, type Action, type InputCode } from '../../sim/core/input.ts';

/** By physical key, so that they sit in the same place on AZERTY and Dvorak. */
export const KEYS: Record<string, Action | undefined> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Space: 'jump',
  ArrowUp: 'jump',
  KeyW: 'jump',
  ArrowDown: 'down',
  KeyS: 'down',
};

/** Gathers keys, thumbs and pads into one input per tick. */
export class Controls {
  /** By source, so that lifting one of two keys for the same action leaves the other. */
  readonly #down = new Map<string, Action>();
  /** Presses since the last tick. One that is over before the tick comes still counts, once. */
  readonly #fresh = new Set<Action>();
  stick = 0;

  press(source: string, action: Action): void {
    if (this.#down.get(source) === action) return;
    this.#down.set(source, action);
    this.#fresh.add(action);
  }

  release(source: string): void {
    this.#down.delete(source);
  }

  keyUp({ key, code }: KeyboardEvent): void {
    // macOS sends no keyup for a key that is lifted while Command is down.
    if (key === 'Meta') this.releaseAll();
    this.release(code);
  }

  releaseAll(): void {
    this.#down.clear();
    this.#fresh.clear();
    this.stick = 0;
  }

  nextTick(): InputCode {
    const active = new Set([...this.#down.values(), ...this.#fresh]);
    const move = clamp(this.stick + Number(active.has('right')) - Number(active.has('left')), -1, 1);
    const pressed = this.#fresh.has('jump');
    const action = this.#fresh.has('action');
    this.#fresh.clear();
    return encodeInput({ move, held: active.has('jump'), pressed, down: active.has('down'), action });
  }
}
