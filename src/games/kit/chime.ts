import type { Tone } from './game.ts';

/** Short notes, one after another. Pitches are in hertz. */
export const chime = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({
    from: pitch,
    to: pitch,
    seconds: 0.16,
    wave: 'triangle',
    delay: index * 0.09,
  }));
