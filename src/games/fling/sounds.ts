import { at } from '../../sim/core/at.ts';
import type { RaceFrame } from '../../sim/fling/race/race.ts';
import { chime } from '../kit/chime.ts';
import type { Tone } from '../kit/game.ts';

export function soundsOf(frame: RaceFrame, previous: RaceFrame): Tone[] {
  if (frame.finishedAt !== previous.finishedAt) return chime(523, 659, 784, 1047);
  if (frame.gate > previous.gate) return chime(659, 880);
  if (frame.falls > previous.falls) return [{ from: 420, to: 110, seconds: 0.35 }];
  if (frame.flings > previous.flings) return [{ from: 220, to: 880, seconds: 0.28, wave: 'triangle' }];
  return frame.runners.flatMap(({ standing, centre }, seat): Tone[] => {
    const before = at(previous.runners, seat);
    if (standing && !before.standing) return [{ from: 150, to: 80, seconds: 0.07 }];
    const jumped = before.standing && !standing && centre.y > before.centre.y + 0.03;
    return jumped ? [{ from: 330 + 60 * seat, to: 520, seconds: 0.09 }] : [];
  });
}
