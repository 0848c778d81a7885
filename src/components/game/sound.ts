import type { Tone } from '../../games/kit/game.ts';

const VOLUME = 0.12;

let audio: AudioContext | undefined;

/** Where audio is missing or refused, the game is silent and plays on. */
function playTone({ from, to, seconds, wave = 'triangle', delay = 0 }: Tone): void {
  try {
    audio ??= new AudioContext();
    if (audio.state === 'suspended') audio.resume().catch(() => undefined);
    const start = audio.currentTime + delay;
    const source = new OscillatorNode(audio, { type: wave });
    source.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    source.connect(fade).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  } catch {
    audio = undefined;
  }
}

export default (tones: Tone[]): void => tones.forEach(playTone);
