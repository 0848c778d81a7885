import { toTicks } from '../../sim/core/time.ts';

/** The keys that are down during a tick. */
export interface Keys {
  move?: number;
  jump?: boolean;
  down?: boolean;
  /** A press: yield it for one tick. */
  action?: boolean;
}

/** Yields the keys for each tick in turn. The run ends when it does. */
export type Script = Generator<Keys, void, undefined>;

export const NOTHING: Keys = {};
export const LEFT: Keys = { move: -1 };
export const RIGHT: Keys = { move: 1 };
export const JUMP: Keys = { jump: true };
export const LEFT_JUMP: Keys = { move: -1, jump: true };
export const RIGHT_JUMP: Keys = { move: 1, jump: true };

export function* hold(keys: Keys, seconds: number, ticksPerSecond?: number): Script {
  for (let tick = toTicks(seconds, ticksPerSecond); tick > 0; tick--) yield keys;
}

/** Gives up after `patience` seconds, since some tunings never get there. */
export function* holdUntil(keys: Keys, done: () => boolean, patience = 6, ticksPerSecond?: number): Script {
  for (let tick = toTicks(patience, ticksPerSecond); tick > 0 && !done(); tick--) yield keys;
}
