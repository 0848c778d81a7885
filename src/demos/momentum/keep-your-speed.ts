import { withDefaults } from '../../sim/core/params.ts';
import { block, FAR, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { hold, LEFT, NOTHING, RIGHT_JUMP } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { rollTo, untilLanded, untilStopped } from '../snowball-kit/scripts.ts';
import { speedPlot } from '../snowball-kit/speed-plot.ts';
import { drawPath } from '../snowball-kit/trails.ts';

export default snowballDemo({
  revision: '382cfe1c',
  title: 'Keep your speed',
  description:
    'A snowball speeds up, crosses a boost pad, and carries the extra speed over a gap too wide for an ordinary jump. A plot shows its velocity.',
  params: withDefaults(SNOWBALL_PARAMS, { impulse: 10, maxHold: 0.15, groundSpeed: 7, acceleration: 30 }),
  sliders: ['acceleration', 'idleBraking', 'reverseBraking', 'groundSpeed'],
  level: {
    solids: [block(-FAR, FAR, -1), block(-FAR, 5.2, 0), block(11, FAR, 0), ...walls(0, 16)],
    player: { x: 0.7, y: 0 },
    pads: [{ from: 3, to: 3.9, speed: 12 }],
  },
  *script(now) {
    yield* hold(NOTHING, 0.2);
    yield* rollTo(now, 4.8);
    yield* untilLanded(now, RIGHT_JUMP);
    yield* hold(LEFT, 0.4);
    yield* untilStopped(now);
    yield* hold(NOTHING, 0.2);
  },
  poster: 0.5,
  scene: { window: { left: 0, right: 16, bottom: -1.4, top: 3.2 }, camera: 'walled', still: drawPath },
  charts: [speedPlot([{}], [-4, 13])],
});
