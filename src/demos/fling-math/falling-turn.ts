import { guarded } from '../../sim/fling/rules.ts';
import { flingDemo } from '../fling-kit/demo.ts';
import { PHI, THETA } from '../fling-kit/diagram.ts';
import { AT_LEDGE } from '../fling-kit/places.ts';
import { atLaunch, freeAfter } from '../fling-kit/readouts.ts';

/** φ is 90° for a straight rope and 55° at a bend of 45°. */
const FALLING = { firstTurn: 90, firstSlope: -1.8, middleTurn: 10, middleSlope: -1, lastSlope: 0 };

export default flingDemo({
  revision: '5f91cd54',
  title: 'A turn that falls',
  description:
    'The same fling with two curves. With one the turn grows slowly with the bend, and with the other it falls.',
  sliders: ['setback', 'swing'],
  lanes: [
    { place: AT_LEDGE, rule: guarded, caption: 'Only c falls' },
    { place: AT_LEDGE, rule: guarded, caption: 'φ falls too', fixed: FALLING },
  ],
  readouts: [
    atLaunch(THETA),
    atLaunch({ ...PHI, label: 'Left: turn' }, 0),
    atLaunch({ ...PHI, key: 'fallingPhi', label: 'Right: turn' }, 1, FALLING),
    freeAfter('time', 'Time to get free, left', 0),
    freeAfter('fallingTime', 'Time to get free, right'),
  ],
});
