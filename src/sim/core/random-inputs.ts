import { encodeInput, type InputCode } from './input.ts';
import { seededRandom } from './math.ts';

/** A restless player: runs, turns, taps and holds, each for up to half a second. */
export function randomInputs(seed: number, ticks: number): InputCode[] {
  const random = seededRandom(seed);
  const inputs: InputCode[] = [];
  let wasHeld = false;
  while (inputs.length < ticks) {
    const move =
      [-1, 0, 1, 1, random() * 2 - 1][Math.floor(random() * 5)] ?? 0;
    const held = random() < 0.4;
    for (let left = 1 + Math.floor(random() * 30); left > 0; left--) {
      inputs.push(encodeInput({ move, held, pressed: held && !wasHeld }));
      wasHeld = held;
    }
  }
  return inputs.slice(0, ticks);
}
