import { vector } from '../../sim/core/space/vector.ts';
import { guarded } from '../../sim/fling/rules.ts';
import { flingDemo } from '../fling-kit/demo.ts';
import { AT_POLE, PARAMS } from '../fling-kit/places.ts';
import { freeAfter } from '../fling-kit/readouts.ts';

export default flingDemo({
  revision: 'e48a238e',
  title: 'More than a full turn',
  description: 'A rope is wound more than once round a pole. The fling does not free it.',
  sliders: ['wrap'],
  params: { wrap: { ...PARAMS.wrap, min: 120, max: 420, step: 5 } },
  defaults: { wrap: 400, reach: 1.8 },
  aspect: 2,
  lanes: [{ place: AT_POLE, rule: guarded, camera: { reach: 3.6, pitch: 50, target: vector(0.3, 0.5, 0) } }],
  poster: 0.12,
  readouts: [freeAfter('time', 'Time to get free')],
});
