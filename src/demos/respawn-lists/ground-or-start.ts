import { label, multiples, point } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { GROUND_OR_START, PLAIN_LIST } from '../../sim/marble/first-respawns.ts';
import { param } from '../../sim/marble/params.ts';
import { memo } from '../kit/memo.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawPoints } from '../marble-kit/list-marks.ts';
import { crossing, WHOLE } from '../marble-kit/places.ts';
import { setback } from '../marble-kit/readouts.ts';
import { board, tumble } from '../marble-kit/scripts.ts';

const courseFor = memo(({ length }: { length: number }) => crossing(8, 2 + length / 8, -length));

export default marbleDemo({
  revision: '1142bf10',
  title: 'Ground, or else the start',
  description:
    'Two marbles roll a long way and fall from a ferry. One goes all the way back to the start, and the other only to the shore.',
  params: {
    length: param(
      ['Level so far', 'L', 'm', 'gold'],
      [5, 50, 1],
      30,
      'The distance from the start to the ferry.',
    ),
  },
  defaults: { saveInterval: 0.5 },
  sliders: ['length'],
  course: courseFor,
  lanes: [
    {
      caption: 'One point, or else the start',
      setup: () => ({ respawn: GROUND_OR_START }),
      fault: (trace) => trace.some(({ search }) => search?.place.x === at(trace, 0).marble.position.x),
    },
    { caption: 'A list of points', setup: () => ({ respawn: PLAIN_LIST }) },
  ],
  *script(now) {
    yield* board(now, courseFor(now.values), 3 + now.values.length / 8, 8);
    yield* tumble(now, -4, 2);
  },
  poster: 0.9,
  view: {
    window: WHOLE,
    pan: ({ marble }) => Math.min(marble.position.x - 3, 0),
    still: ({ values: { length } }) =>
      multiples(0, length, 5).map((far) =>
        label(point(far - length, 1.4), far === 0 ? 'start' : `${far} m`, 'gold'),
      ),
    marks: drawPoints,
  },
  readouts: [setback('setback', 'Upper: set back by', 0), setback('listSetback', 'Lower: set back by')],
});
