import { DOTTED } from '../../draw/shapes.ts';
import { overwrite } from '../../sim/snowball/first-tries.ts';
import { hold, LEFT, NOTHING, RIGHT } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { ICE_PARAMS, RINK } from '../snowball-kit/rink.ts';
import { speedPlot } from '../snowball-kit/speed-plot.ts';
import { drawStrobe } from '../snowball-kit/trails.ts';

export default snowballDemo({
  revision: '4d5100ed',
  title: 'Instant speed and acceleration',
  description:
    'Two snowballs go right, stop and come back on the same keys. One changes speed at once and leaves evenly spaced dots. The other eases in and out.',
  params: ICE_PARAMS,
  sliders: ['acceleration', 'idleBraking'],
  level: RINK,
  variants: [{ caption: 'Instant', rules: { steer: overwrite }, colour: 'ink' }, { caption: 'Accelerated' }],
  *script() {
    yield* hold(NOTHING, 0.2);
    yield* hold(RIGHT, 1.1);
    yield* hold(NOTHING, 0.7);
    yield* hold(LEFT, 0.9);
    yield* hold(NOTHING, 0.7);
  },
  poster: 0.17,
  scene: {
    window: { left: -1, right: 12, bottom: -0.6, top: 1.15 },
    ruler: true,
    still: (lane) => drawStrobe(lane),
  },
  charts: [
    speedPlot(
      [{ label: 'instant', variant: 0, colour: 'ink', dash: DOTTED }, { label: 'accelerated' }],
      [-9, 10],
    ),
  ],
});
