import type { Roll } from '../../sim/marble/roll.ts';
import { chime } from '../kit/chime.ts';
import type { Tone } from '../kit/game.ts';

/** Metres a second. A softer knock is silent. */
const AUDIBLE = 2;

export function soundsOf(roll: Roll, previous: Roll): Tone[] {
  const [now, before] = [roll.marble, previous.marble];
  if (roll.finishedAt !== previous.finishedAt) return chime(523, 659, 784, 1047);
  if (roll.falls > previous.falls) return [{ from: 240, to: 50, seconds: 0.4, wave: 'sawtooth' }];
  if (roll.search?.tick === roll.tick) return chime(587, 880);
  if (now.fired?.tick === previous.tick) return [{ from: 140, to: 700, seconds: 0.22, wave: 'triangle' }];
  if (now.slowed && !before.slowed) return [{ from: 190, to: 95, seconds: 0.25, wave: 'square' }];
  if (now.allowance > before.allowance + 1 && before.allowance === 0)
    return [{ from: 300, to: 900, seconds: 0.18 }];
  return now.impact > AUDIBLE
    ? [{ from: 900 + 40 * now.impact, to: 500, seconds: 0.04, wave: 'triangle' }]
    : [];
}
