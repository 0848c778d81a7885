// A game loop inside a simulation, so that a figure can show a display of any frame rate.
import type { Simulation } from '../../core/simulation.ts';
import { ZERO } from '../../core/space/vector.ts';
import { STEP } from '../../core/time.ts';
import {
  blendRolls,
  copyRoll,
  startRoll,
  stepRoll,
  type Roll,
  type Setup,
} from '../roll.ts';

export interface Loop {
  /** Seconds that have passed and are not yet simulated. */
  accumulator: number;
  previous: Roll;
  current: Roll;
}

/** Seconds. After a longer stall the game loses time, and does not try to catch up. */
const LONGEST_FRAME = 0.25;
/** Three sixtieths, added up in binary, can fall just short of a twentieth. */
const ROUNDING = 1e-9;

// #region fixed-step-loop
export function onFrame(
  loop: Loop,
  seconds: number,
  step: (state: Roll) => Roll,
): Roll {
  loop.accumulator += Math.min(seconds, LONGEST_FRAME);
  while (loop.accumulator >= STEP - ROUNDING) {
    loop.previous = loop.current;
    loop.current = step(loop.current);
    loop.accumulator -= STEP;
  }
  return blendRolls(loop.previous, loop.current, loop.accumulator / STEP);
}
// #endregion

export interface Display {
  frameRate: number;
  /** Draws the latest step as it is. */
  unblended?: boolean;
  /** How many of the figure's ticks make one sixtieth of a second. */
  slowed?: number;
}

/** What is on the display, and what the loop behind it has done. */
export interface Displayed extends Roll {
  frames: number;
  steps: number;
  accumulator: number;
  /** The height of the marble's centre at its highest step, drawn or not. */
  highest: number;
}

export function displaying(
  setup: Setup,
  { frameRate, unblended, slowed = 1 }: Display,
): Simulation<{ loop: Loop; shown: Displayed }, Displayed> {
  return {
    create() {
      const first = startRoll(setup);
      return {
        loop: { accumulator: 0, previous: first, current: first },
        shown: {
          ...first,
          frames: 0,
          steps: 0,
          accumulator: 0,
          highest: first.marble.position.y,
        },
      };
    },
    step(state) {
      const { loop } = state;
      const tick = state.shown.tick + 1;
      let { frames, highest } = state.shown;
      let picture: Roll = state.shown;
      for (
        ;
        (frames + 1) / frameRate <= (tick * STEP) / slowed + ROUNDING;
        frames++
      ) {
        const blended = onFrame(loop, 1 / frameRate, (before) => {
          const after = copyRoll(before);
          stepRoll(after, setup.pilot?.(after) ?? ZERO, setup);
          highest = Math.max(highest, after.marble.position.y);
          return after;
        });
        picture = unblended ? loop.current : blended;
      }
      state.shown = {
        ...picture,
        tick,
        frames,
        highest,
        steps: loop.current.tick,
        accumulator: loop.accumulator,
      };
    },
    observe: ({ shown }) => shown,
    fingerprint: ({ marble: { position }, steps }) => [
      position.x,
      position.y,
      steps,
    ],
  };
}
