import { PLAIN_LIST } from '../../sim/marble/first-respawns.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawSearch } from '../marble-kit/list-marks.ts';
import { crossing, strip } from '../marble-kit/places.ts';
import { latest, setback } from '../marble-kit/readouts.ts';
import { board, tumble } from '../marble-kit/scripts.ts';

const COURSE = crossing(8);

export default marbleDemo({
  revision: '3e8f04a5',
  title: 'Searching backwards',
  description:
    'A marble saves points on the shore and on a ferry, then falls. A probe goes down from each point, newest first, until one finds ground.',
  sliders: ['saveInterval'],
  course: COURSE,
  setup: () => ({ respawn: PLAIN_LIST }),
  *script(now) {
    yield* board(now, COURSE, 3);
    yield* tumble(now, -4, 3.2);
  },
  poster: 0.9,
  view: { window: strip(-1.5, 13.5, 2), marks: drawSearch },
  readouts: [
    {
      ...latest('probes', 'Probes', '', 'red', ({ search }) => (search ? search.refused.length + 1 : 0)),
      whole: true,
    },
    setback(),
  ],
});
