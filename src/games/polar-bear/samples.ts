import { bot } from '../../sim/bear/bot.ts';
import type { Tuning } from '../../sim/bear/params.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import { encodeInput, type InputCode } from '../../sim/core/input.ts';
import { Attempt } from '../kit/attempt.ts';
import type { Samples, Setting } from '../kit/game.ts';

import game from './game.ts';

const FLOES = 12;

/** The bot crosses a dozen floes, and then runs off the end of the last. */
function run(setting: Setting): InputCode[] {
  const attempt = new Attempt(game, setting);
  const look = (): Frame => attempt.run.frame(attempt.run.length);
  let wasHeld = false;
  for (const held of bot(look, setting.values as Tuning)) {
    if (look().score === FLOES) break;
    attempt.append(encodeInput({ move: 1, held, pressed: held && !wasHeld }));
    wasHeld = held;
  }
  while (!attempt.outcome) attempt.append(encodeInput({ move: 1, held: false, pressed: false }));
  return attempt.run.inputs;
}

export default { run, poster: { course: 'crossing', tick: 625 } } satisfies Samples;
