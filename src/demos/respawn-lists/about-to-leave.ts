import { PLAIN_LIST } from '../../sim/marble/first-respawns.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawPoints } from '../marble-kit/list-marks.ts';
import { crossing, WHOLE } from '../marble-kit/places.ts';
import { falls, fellAgain } from '../marble-kit/readouts.ts';
import { board, tumble } from '../marble-kit/scripts.ts';

const COURSE = crossing(7);

export default marbleDemo({
  revision: '89b87be9',
  title: 'Ground that is leaving',
  description:
    'Two marbles roll off the front of a ferry. One is put back on the moving ferry and left behind by it. The other is put on the shore.',
  sliders: [],
  course: COURSE,
  lanes: [
    { caption: 'Any ground', setup: () => ({ respawn: PLAIN_LIST }), fault: fellAgain },
    { caption: 'Firm ground' },
  ],
  *script(now) {
    yield* board(now, COURSE, 1.55);
    yield* tumble(now, 5, 2.6);
  },
  poster: 0.6,
  view: { window: WHOLE, marks: drawPoints },
  readouts: [falls('falls', 'Upper: falls', 0), falls('fixedFalls', 'Lower: falls')],
});
