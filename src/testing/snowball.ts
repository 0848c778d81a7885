import { defaultsOf } from '../sim/core/params.ts';
import { ENDLESS_FLOOR } from '../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../sim/snowball/params.ts';
import { setUp, snowfield } from '../sim/snowball/snowfield.ts';

export const DEFAULTS = defaultsOf(SNOWBALL_PARAMS);
export const FLAT = { solids: [ENDLESS_FLOOR], player: { x: 0, y: 0 } };

/** The frames of a run. `keys(tick, frame)` gives `{ move, held }`, and presses follow from `held`. */
export function play({ tuning = {}, level = FLAT, rules, layers, ticks = 120 }, keys = () => ({})) {
  const simulation = snowfield(setUp(level, { ...DEFAULTS, ...tuning }, rules, layers));
  const field = simulation.create();
  const frames = [simulation.observe(field)];
  for (let tick = 0; tick < ticks; tick++) {
    const last = frames.at(-1);
    const { move = 0, held = false, pressed = held && !last.input.held } = keys(tick, last);
    simulation.step(field, { move, held, pressed });
    frames.push(simulation.observe(field));
  }
  return frames;
}

export const rise = (frames) => Math.max(...frames.map(({ y }) => y)) - frames[0].y;
export const jumpTicks = (frames) => frames.filter(({ jumped }) => jumped).map(({ tick }) => tick - 1);
