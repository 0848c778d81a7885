import { defaultsOf } from '../sim/core/params.ts';
import { createCrowd, setUpCrowd, stepCrowd } from '../sim/snowball/crowd/crowd.ts';
import { observeCrowd } from '../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS } from '../sim/snowball/crowd/params.ts';
import { ENDLESS_FLOOR } from '../sim/snowball/level.ts';
import { SIZES } from '../sim/snowball/sizes.ts';

export const CROWD_DEFAULTS = defaultsOf(CROWD_PARAMS);

/** Balls of these sizes, one on another from the ground up. The top one is the player. */
export function tower(...names) {
  let y = 0;
  const spawns = names.map((name) => {
    const spawn = { x: 0, y, size: SIZES[name] };
    y += SIZES[name].diameter;
    return spawn;
  });
  return { player: spawns.pop(), others: spawns };
}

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
