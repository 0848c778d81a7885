import type { Shape } from '../../draw/shapes.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { drawWhile } from '../snowball-kit/trails.ts';

/** The ground that the player has taken snow from. */
export const drawTrack = (trace: CrowdFrame[]): Shape[] =>
  drawWhile(
    trace,
    (frame, previous) =>
      frame.contacts.down !== 0 && previous.contacts.down !== 0 && Math.abs(frame.x - previous.x) < 1,
    { stroke: 'teal', width: 4 },
  );
