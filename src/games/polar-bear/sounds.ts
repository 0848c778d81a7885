import type { Frame, Happening } from '../../sim/bear/sea.ts';
import { at } from '../../sim/core/at.ts';
import type { Tone } from '../kit/game.ts';
import { FLAG_EVERY } from './landmarks.ts';

/** A pentatonic scale, in hertz. Each point climbs it, and every flag tops it. */
const NOTES = [523, 587, 659, 784, 880];
const TICKS_PER_CREAK = 4;
const CREAKS = 6;

const note = (pitch: number, delay = 0): Tone => ({
  from: pitch,
  to: pitch,
  seconds: 0.22,
  wave: 'sine',
  delay,
});

export function sounds(frame: Frame, previous: Frame): Tone[] {
  const now = (happening?: Happening): boolean => happening?.tick === frame.tick;
  const tones: Tone[] = [];
  const creak = (frame.charge - 1) / TICKS_PER_CREAK;
  if (!frame.fate && Number.isInteger(creak) && creak <= CREAKS)
    tones.push({ from: 130 + 28 * creak, to: 150 + 28 * creak, seconds: 0.06 });
  if (now(frame.jumped)) tones.push({ from: 220, to: 320 + 35 * Math.abs(frame.vy), seconds: 0.2 });
  if (now(frame.landed)) tones.push({ from: 130, to: 55, seconds: 0.12 });
  if (now(frame.scored)) {
    tones.push(note(at(NOTES, (frame.score - 1) % NOTES.length)));
    if (frame.furthest % FLAG_EVERY === 0) tones.push(note(1047, 0.1), note(1319, 0.2));
  }
  if (frame.fate === 'side' && !previous.fate)
    tones.push({ from: 160, to: 60, seconds: 0.15, wave: 'square' });
  if (now(frame.splashed)) {
    tones.push({ from: 420, to: 70, seconds: 0.35, wave: 'sawtooth' });
    for (const bubble of [1, 2, 3])
      tones.push({
        from: 200 + 70 * bubble,
        to: 600 + 120 * bubble,
        seconds: 0.08,
        wave: 'sine',
        delay: 0.25 + 0.12 * bubble,
      });
  }
  return tones;
}
