import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo, switchAndSettle } from '../gravity-kit/demo.ts';
import { outside, sightLine, throughTheEye } from '../gravity-kit/panels.ts';
import type { Key } from '../gravity-kit/params.ts';
import { lookAndSwitch, room } from '../gravity-kit/room.ts';
import type { Live } from '../kit/demo.ts';
import { hold, NOTHING, RIGHT, type Script } from '../kit/script.ts';

function* tour(now: Live<Key, SuitFrame>): Script {
  yield* hold(NOTHING, 0.6);
  yield* switchAndSettle(now, 0.7);
  yield* switchAndSettle(now, 0.6);
  yield* hold(RIGHT, 1);
  yield* switchAndSettle(now, 0.6);
  yield* hold(RIGHT, 1);
  yield* switchAndSettle(now, 1);
}

export default rigDemo({
  revision: '4779b014',
  title: 'Any surface is down',
  description:
    'A figure in a gravity suit stands in a room. It looks at a wall, then the ceiling, then other walls, and each time it falls onto that surface feet first. Beside it is the view through its eye.',
  sliders: ['turnTime', 'gravity'],
  defaults: { gravity: 8, turnTime: 0.8 },
  stage: () => ({
    ...room({ x: -0.6, z: 1.6, pitch: 10 }),
    intent: (input) => ({ ...lookAndSwitch(input), jump: input.down }),
  }),
  verbs: { move: 'look', jump: 'switch', down: 'jump' },
  script: tour,
  poster: 0.118,
  panels: [outside({ caption: 'From outside', under: sightLine }), throughTheEye()],
  readouts: [],
});
