import { drawFlag } from '../../draw/scenery.ts';
import { point } from '../../draw/shapes.ts';
import { drawProgress } from '../../draw/x-ray/growth.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { CROWD_PARAMS } from '../../sim/snowball/crowd/params.ts';
import { ENDLESS_FLOOR, walls } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { roof } from '../crowd-kit/roof.ts';
import { drawTrack } from '../crowd-kit/track.ts';
import { amount, first } from '../kit/meters.ts';
import { hold, holdUntil, NOTHING, RIGHT } from '../kit/script.ts';
import { ballOf } from '../snowball-kit/scripts.ts';

const TUNNEL = { from: 4.4, to: 7 };
const FLAG = 14;

export default crowdDemo({
  revision: 'eb12301f',
  title: 'Challenges: through the tunnel',
  description:
    'A small ball has to pass a low tunnel to reach a flag. In deep snow it grows too soon and no longer fits.',
  params: withDefaults(CROWD_PARAMS, { snowDepth: 4, groundSpeed: 6 }),
  sliders: ['snowDepth'],
  level: {
    solids: [ENDLESS_FLOOR, roof(TUNNEL.from, TUNNEL.to, 1), ...walls(0, 16)],
    player: { x: 0.6, y: 0 },
  },
  *script(now) {
    yield* holdUntil(RIGHT, () => ballOf(now).x >= FLAG, 3.2);
    yield* hold(NOTHING, 0.8);
  },
  poster: 0.5,
  scene: {
    window: { left: 0, right: 16, bottom: -0.7, top: 4.4 },
    camera: 'walled',
    still: ({ trace }) => [...drawFlag(point(FLAG, 0), 'red'), ...drawTrack(trace)],
    moving: (_, { player }) => drawProgress(player),
  },
  readouts: [
    {
      key: 'size',
      label: 'Size at the flag',
      unit: '',
      colour: 'red',
      whole: true,
      meter: () =>
        first(
          ({ x }) => x >= FLAG,
          ({ player }) => player.size,
          'not there',
        ),
    },
  ],
  challenges: [
    {
      text: 'Tune the snow so that the ball reaches the flag at size 2, medium.',
      met: ({ size }) => size === 2,
    },
    { text: 'Now have it arrive at size 3, large.', met: ({ size }) => size === 3 },
    {
      text: 'Put the depth back to 4, take control, and reach the flag.',
      played: true,
      met: ({ size }, { snowDepth }) => snowDepth === 4 && amount(size) > 0,
    },
  ],
});
