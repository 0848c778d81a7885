import { DASHED, label, point, segment } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { NEAREST_FLAG } from '../../sim/marble/first-respawns.ts';
import { param } from '../../sim/marble/params.ts';
import { deck, spot } from '../../sim/marble/pieces.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { courseOf, LAVA, WHOLE } from '../marble-kit/places.ts';
import { setback } from '../marble-kit/readouts.ts';
import { tumble } from '../marble-kit/scripts.ts';

const FLAGS = [spot(3), spot(12.5)];
const DIVIDE = (at(FLAGS, 0).x + at(FLAGS, 1).x) / 2;

export default marbleDemo({
  revision: '2e6545a5',
  title: 'The nearest flag',
  description:
    'A marble rolls into a gap between two flags. If it sinks past the line halfway between them, it is put on the far side.',
  params: {
    approach: param(
      ['Approach speed', 'v', 'm/s', 'blue'],
      [2, 9, 0.1],
      7,
      'How fast the marble reaches the edge.',
    ),
  },
  sliders: ['approach'],
  course: { ...courseOf([deck([-4, 5.5]), deck([11, 20])]), flags: FLAGS },
  setup: () => ({ respawn: NEAREST_FLAG }),
  script: (now) => tumble(now, now.values.approach, 1.8),
  poster: 0.62,
  view: {
    window: { ...WHOLE, top: 2.7 },
    path: true,
    still: () => [
      segment(DIVIDE, LAVA, DIVIDE, 1.5, { stroke: 'green', width: 1.25, dash: DASHED }),
      label(point(DIVIDE, 1.5), 'as near to one as to the other', 'green', { dy: 10 }),
    ],
  },
  readouts: [setback()],
});
