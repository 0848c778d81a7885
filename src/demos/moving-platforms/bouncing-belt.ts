import { DASHED } from '../../draw/shapes.ts';
import { EAST } from '../../sim/core/space/vector.ts';
import { ADDS_AT_EACH_CONTACT } from '../../sim/marble/first-tries.ts';
import { MARBLE_PARAMS } from '../../sim/marble/params.ts';
import { conveyor, deck, spot } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { timePlot } from '../kit/charts.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { courseOf, strip } from '../marble-kit/places.ts';
import { topSpeed } from '../marble-kit/readouts.ts';

const speed = ({ marble }: Roll): number => marble.velocity.x;

export default marbleDemo({
  revision: '16715c42',
  title: 'Bouncing on a belt',
  description:
    'Two marbles drop onto a conveyor. One gains the belt’s speed at every bounce and races away. The other comes up to the belt’s speed and stays there.',
  params: { beltSpeed: { ...MARBLE_PARAMS.beltSpeed, min: 1, max: 4, step: 0.1, default: 2 } },
  defaults: { bounce: 0.7, rollingDrag: 0 },
  sliders: ['bounce', 'beltSpeed'],
  course: courseOf([conveyor(deck([-4, 90]), EAST)], spot(0, 2.5)),
  lanes: [
    {
      caption: 'adds at each contact',
      colour: 'orange',
      setup: () => ({ rules: ADDS_AT_EACH_CONTACT }),
      fault: (trace) => trace.some((roll) => speed(roll) > 4),
    },
    { caption: 'brings up to speed', colour: 'blue' },
  ],
  script: () => hold(NOTHING, 4),
  poster: 0.5,
  view: { window: strip(-1.5, 16.5, 3.8), arrange: 'together', path: true },
  plots: [
    timePlot({
      caption: 'Speed, m/s',
      range: [0, 8],
      series: [
        { label: '', colour: 'orange', dash: DASHED, variant: 0, value: speed },
        { label: '', colour: 'blue', value: speed },
      ],
      guides: ({ beltSpeed }) => [{ label: 'belt', value: beltSpeed, colour: 'gold' }],
    }),
  ],
  readouts: [
    topSpeed('stacked', 'Adding: top speed', 'orange', 0),
    { ...topSpeed('speed', 'Ours', 'blue'), predict: ({ beltSpeed }) => beltSpeed },
  ],
});
