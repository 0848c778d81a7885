import { arrow } from '../../draw/marks.ts';
import { DASHED, DOTTED, label, point } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { STEP } from '../../sim/core/time.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { steeringCase, type SteeringCase } from '../../sim/snowball/momentum.ts';
import { hold, LEFT, NOTHING, RIGHT } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { ICE_PARAMS, RINK } from '../snowball-kit/rink.ts';
import { speedPlot } from '../snowball-kit/speed-plot.ts';

const CASES = {
  push: { colour: 'green', dash: undefined },
  idle: { colour: 'gold', dash: DASHED },
  reverse: { colour: 'red', dash: DOTTED },
} as const;

const caseOf = (frame: Frame, previous: Frame): SteeringCase =>
  steeringCase(previous.vx, Math.sign(frame.input.move));

/** Tiles of arrow for each tile/s² of acceleration. */
const ARROW_SCALE = 0.035;

export default snowballDemo({
  revision: '6496b6d3',
  title: 'Push, idle and reverse',
  description:
    'A snowball pushes, coasts to a stop, pushes again and then reverses. Its velocity plot is coloured by which of the three cases applies.',
  params: ICE_PARAMS,
  sliders: ['acceleration', 'idleBraking', 'reverseBraking', 'groundSpeed'],
  level: RINK,
  *script() {
    yield* hold(RIGHT, 0.7);
    yield* hold(NOTHING, 0.7);
    yield* hold(RIGHT, 0.6);
    yield* hold(LEFT, 0.9);
    yield* hold(NOTHING, 0.7);
  },
  rate: () => 0.7,
  poster: 0.26,
  scene: {
    window: { left: -1, right: 12, bottom: -0.6, top: 1.9 },
    ruler: true,
    moving({ trace }, frame) {
      const previous = trace[frame.tick - at(trace, 0).tick - 1] ?? frame;
      const name = caseOf(frame, previous);
      const above = point(frame.x, frame.y + 0.7);
      return [
        ...arrow(above, ((frame.vx - previous.vx) / STEP) * ARROW_SCALE, 0, CASES[name].colour),
        label(above, name, CASES[name].colour, { dy: 15 }),
      ];
    },
  },
  charts: [
    speedPlot(
      Object.entries(CASES).map(([name, look]) => ({
        label: name,
        ...look,
        when: (frame, previous) => caseOf(frame, previous) === name,
      })),
      [-9, 10],
      170,
    ),
  ],
});
