import { bot } from '../sim/bear/bot.ts';
import { BEAR_PARAMS } from '../sim/bear/params.ts';
import { sea } from '../sim/bear/sea.ts';
import { decodeInput, encodeInput } from '../sim/core/input.ts';
import { defaultsOf } from '../sim/core/params.ts';

export const TUNING = defaultsOf(BEAR_PARAMS);

/** Lets the bot play through the input codes that a keyboard makes, until it has crossed so many floes or fallen. */
export function botPlays(setup, floes, choose = undefined) {
  const simulation = sea(setup);
  const state = simulation.create();
  const inputs = [];
  // The bot asks on every tick, and a fresh frame each time would be most of the work.
  const look = () => Object.assign(state.bear, { near: state.view.laid });
  let wasHeld = false;
  for (const held of bot(look, setup.tuning, choose)) {
    inputs.push(encodeInput({ move: 1, held, pressed: held && !wasHeld }));
    simulation.step(state, decodeInput(inputs.at(-1)));
    wasHeld = held;
    if (state.story.score === floes) break;
  }
  return { ...state.story, fate: state.bear.fate, course: state.course, inputs };
}
