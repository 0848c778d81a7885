import type { Point } from '../../sim/core/math.ts';
import { line, type Colour, type Shape } from '../../draw/shapes.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { snowfield, type Setup } from '../../sim/snowball/snowfield.ts';
import { underside } from './trails.ts';

/** One whole jump to the right from the level's start, with the key held for this many ticks. */
export function jumpOnce(setup: Setup, heldTicks: number): Frame[] {
  const simulation = snowfield(setup);
  const field = simulation.create();
  let frame = simulation.observe(field);
  const frames = [frame];
  while (frame.tick === 0 || frame.contacts.down === 0 || frame.vy > 0.5) {
    simulation.step(field, { move: 1, held: frame.tick < heldTicks, pressed: frame.tick === 0 });
    frames.push((frame = simulation.observe(field)));
  }
  return frames;
}

/** Jumps from a one-tick tap up to the longest hold, evenly spaced. */
export function fanOf(setup: Setup, longest: number, count: number): Point[][] {
  const holds = Array.from({ length: count }, (_, index) =>
    Math.max(Math.round((index * longest) / (count - 1)), 1),
  );
  return [...new Set(holds)].map((ticks) => jumpOnce(setup, ticks).map(underside));
}

export const drawFan = (fan: Point[][], colour: Colour): Shape[] =>
  fan.map((arc) => line(arc, { stroke: colour, width: 1.25, alpha: 0.4 }));
