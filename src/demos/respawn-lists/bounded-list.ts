import { DASHED } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { STEP, toTicks } from '../../sim/core/time.ts';
import { PLAIN_LIST } from '../../sim/marble/first-respawns.ts';
import { deck } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { timePlot } from '../kit/charts.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawPoints } from '../marble-kit/list-marks.ts';
import { courseOf, strip } from '../marble-kit/places.ts';
import { latest } from '../marble-kit/readouts.ts';
import { after, cruise, toward } from '../marble-kit/scripts.ts';

const SECONDS = 12;
const length = ({ points }: Roll): number => points.length;

export default marbleDemo({
  revision: '82f74f2e',
  title: 'A bounded list',
  description:
    'A marble rolls to and fro, with a rest. A list that keeps everything grows steadily. A bounded one stops growing, and saves nothing during the rest.',
  sliders: ['capacity', 'saveInterval'],
  course: courseOf([deck([-4, 20])]),
  lanes: [
    {
      caption: 'Keeps everything',
      setup: () => ({ respawn: PLAIN_LIST }),
      fault: (trace) => length(at(trace, -1)) > 32,
    },
    { caption: 'Bounded' },
  ],
  *script(now) {
    yield* cruise(now, (roll) => toward(14, roll), after(6));
    yield* cruise(now, (roll) => toward(0.5, roll), after(9.5));
    yield* cruise(now, (roll) => toward(9, roll), after(SECONDS - STEP / 2));
  },
  poster: 0.7,
  view: { window: strip(-3, 18, 1.4), marks: drawPoints },
  plots: [
    timePlot({
      caption: 'Points in the list',
      range: [0, 40],
      height: 90,
      series: [
        { label: 'everything', colour: 'red', dash: DASHED, variant: 0, value: length },
        { label: 'bounded', colour: 'blue', value: length },
      ],
    }),
  ],
  readouts: [
    {
      ...latest('kept', 'Upper: points', '', 'red', length, 0),
      whole: true,
      predict: ({ saveInterval }) => Math.floor(toTicks(SECONDS) / toTicks(saveInterval)),
    },
    { ...latest('bounded', 'Lower: points', '', 'blue', length), whole: true },
  ],
});
