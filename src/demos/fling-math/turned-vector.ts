import { drawBend, drawPlane, drawTurn } from '../../draw/fling/construction.ts';
import { turn, unit } from '../../sim/core/space/vector.ts';
import { diagramDemo, partsOf, PHI, THETA } from '../fling-kit/diagram.ts';

export default diagramDemo({
  revision: '3eac144b',
  title: 'The turned vector',
  description:
    'A copy of B turns about the axis, away from A, through the same angle again. It ends as the direction d.',
  measures: [THETA, PHI, ...partsOf('d', 'red', ({ b, axis, phi }) => turn(unit(b), axis, phi))],
  draw: (lens, now, sweep) => [
    ...drawPlane(lens, now),
    ...drawBend(lens, now),
    ...drawTurn(lens, now, sweep),
  ],
});
