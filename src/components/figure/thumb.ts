import type { Drawing, Ticked } from '../../demos/kit/demo.ts';
import type { Take } from '../../demos/kit/take.ts';
import { dot, point } from '../../draw/shapes.ts';

const TRACK = { left: 0, right: 1, bottom: -1, top: 1 };

/** The timeline's thumb, drawn as one more panel. */
export const thumbOf = ({ run }: Take): Drawing<Ticked> => ({
  window: () => TRACK,
  still: () => [],
  moving: ({ time }) => [dot(point(time / Math.max(run.length, 1), 0), 5.5, { fill: 'muted' })],
});
