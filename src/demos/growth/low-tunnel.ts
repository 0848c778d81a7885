import { drawCollider, drawProgress } from '../../draw/x-ray/growth.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { growAnyway } from '../../sim/snowball/crowd/first-tries.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS } from '../../sim/snowball/crowd/params.ts';
import { ENDLESS_FLOOR, walls } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { grewAt } from '../crowd-kit/measures.ts';
import { roof } from '../crowd-kit/roof.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { rollTo } from '../snowball-kit/scripts.ts';

const TUNNEL = { from: 3, to: 10, height: 1 };

const inTheRoof = ({ x, y, radius }: CrowdFrame): boolean =>
  x > TUNNEL.from && x < TUNNEL.to && y + radius > TUNNEL.height + 0.2;

export default crowdDemo({
  revision: 'a01b976b',
  title: 'Room to grow',
  description:
    'Two small balls fill up halfway through a low tunnel. One grows at once, into the rock. The other waits, full, and grows as it comes out.',
  params: withDefaults(CROWD_PARAMS, { groundSpeed: 4, snowDepth: 2 }),
  sliders: ['snowDepth'],
  level: {
    solids: [ENDLESS_FLOOR, roof(TUNNEL.from, TUNNEL.to, TUNNEL.height), ...walls(0, 16)],
    player: { x: 0.7, y: 0 },
  },
  variants: [
    { caption: 'Grows at once', rules: { roomToGrow: growAnyway }, fault: (trace) => trace.some(inTheRoof) },
    { caption: 'Waits for room' },
  ],
  *script(now) {
    yield* rollTo(now, 12.5);
    yield* hold(NOTHING, 1);
  },
  poster: 0.56,
  scene: {
    window: { left: 0, right: 16, bottom: -0.9, top: 3 },
    camera: 'walled',
    moving: (_, { player }) => [drawCollider(player), ...drawProgress(player)],
  },
  readouts: [grewAt('early', 'Grows at once, at', 0), grewAt('waited', 'Waits, and grows at', 1)],
});
