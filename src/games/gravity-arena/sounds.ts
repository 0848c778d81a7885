import type { ArenaFrame } from '../../sim/gravity/arena/arena.ts';
import { NO_PLATFORM } from '../../sim/gravity/suit.ts';
import { chime } from '../kit/chime.ts';
import type { Tone } from '../kit/game.ts';
import { LOW_CLOCK } from './gauges.ts';

export function soundsOf(frame: ArenaFrame, previous: ArenaFrame): Tone[] {
  if (previous.end) return [];
  if (frame.end?.cause === 'passed') return chime(523, 659, 784, 1047);
  if (frame.end || frame.rescues > previous.rescues) return [{ from: 420, to: 70, seconds: 0.6 }];
  if (frame.reached > previous.reached || frame.lesson > previous.lesson) return chime(659, 880, 1175);
  if (frame.switches > previous.switches) return [{ from: 180, to: 520, seconds: 0.25, wave: 'triangle' }];
  if (frame.anchor && !previous.anchor) return [{ from: 900, to: 300, seconds: 0.12, wave: 'sawtooth' }];
  if (frame.standingOn !== NO_PLATFORM && previous.standingOn === NO_PLATFORM)
    return [{ from: 150, to: 80, seconds: 0.08 }];
  const ticks = frame.clock < LOW_CLOCK && Math.ceil(frame.clock) < Math.ceil(previous.clock);
  return ticks ? [{ from: 990, to: 990, seconds: 0.05, wave: 'square' }] : [];
}
