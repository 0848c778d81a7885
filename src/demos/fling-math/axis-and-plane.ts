import { drawAxis, drawBend, drawPlane } from '../../draw/fling/construction.ts';
import { diagramDemo, partsOf, THETA } from '../fling-kit/diagram.ts';

export default diagramDemo({
  revision: '3eac144b',
  title: 'The axis and the plane',
  description: 'A disc shows the plane through the three points. The axis n stands square to it, at p1.',
  measures: [THETA, ...partsOf('n', 'teal', ({ axis }) => axis)],
  draw: (lens, now, sweep) => [
    ...drawPlane(lens, now),
    ...drawBend(lens, now),
    ...drawAxis(lens, now, sweep),
  ],
});
