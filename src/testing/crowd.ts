import { defaultsOf } from '../sim/core/params.ts';
import { createCrowd, setUpCrowd, stepCrowd } from '../sim/snowball/crowd/crowd.ts';
import { observeCrowd } from '../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS } from '../sim/snowball/crowd/params.ts';
import { ENDLESS_FLOOR } from '../sim/snowball/level.ts';

export const CROWD_DEFAULTS = defaultsOf(CROWD_PARAMS);

export { tower } from '../demos/crowd-kit/tower.ts';

/** The frames of a run on an endless floor. `keys(tick, frame, crowd, setup)` gives `{ move, held, down }`. */
export function playCrowd({ tuning = {}, level = {}, rules, ticks = 120 }, keys = () => ({})) {
  const whole = { solids: [ENDLESS_FLOOR], player: { x: 0, y: 0 }, ...level };
  const setup = setUpCrowd(whole, { ...CROWD_DEFAULTS, ...tuning }, rules);
  const crowd = createCrowd(setup);
  const frames = [observeCrowd(crowd, setup)];
  for (let tick = 0; tick < ticks; tick++) {
    const last = frames.at(-1);
    const { move = 0, held = false, down = false } = keys(tick, last, crowd, setup);
    stepCrowd(crowd, { move, held, down, pressed: held && !last.input.held }, setup);
    frames.push(observeCrowd(crowd, setup));
  }
  return frames;
}

export const eventsOf = (frames, kind) =>
  frames.flatMap(({ events }) => events.filter((one) => one.kind === kind));
