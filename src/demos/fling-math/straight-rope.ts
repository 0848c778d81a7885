import { guarded, unguarded } from '../../sim/fling/rules.ts';
import { flingDemo, oneFling } from '../fling-kit/demo.ts';
import { OFF_LEDGE } from '../fling-kit/places.ts';
import { freeAfter } from '../fling-kit/readouts.ts';

export default flingDemo({
  revision: '61c36f78',
  title: 'A straight rope',
  description:
    'Two balls are in the air on dead straight ropes. With no guard there is no axis, and the ball just falls. With one it is flung over the top.',
  sliders: ['rise'],
  script: (now) => oneFling(now, 0),
  poster: 0.2,
  lanes: [
    { place: OFF_LEDGE, rule: unguarded, caption: 'No guard', verdict: 'broken' },
    { place: OFF_LEDGE, rule: guarded, caption: 'Turned toward up', verdict: 'fixed' },
  ],
  readouts: [
    freeAfter('firstTime', 'Time to get free, left', 0),
    freeAfter('time', 'Time to get free, right'),
  ],
});
