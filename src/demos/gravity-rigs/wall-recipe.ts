import { vector } from '../../sim/core/space/vector.ts';
import { RECIPE } from '../../sim/gravity/first-tries.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo, switchAndSettle } from '../gravity-kit/demo.ts';
import { outside, throughTheEye } from '../gravity-kit/panels.ts';
import type { Key } from '../gravity-kit/params.ts';
import { room } from '../gravity-kit/room.ts';
import { recipeMarks } from '../gravity-kit/turn-marks.ts';
import type { Live } from '../kit/demo.ts';
import { hold, NOTHING, type Script } from '../kit/script.ts';

function* slowly(now: Live<Key, SuitFrame>): Script {
  yield* hold(NOTHING, 2);
  yield* switchAndSettle(now, 2.5);
}

export default rigDemo({
  revision: 'a05d193b',
  title: 'The recipe, step by step',
  description:
    'A suit faces a wall squarely. Two arrows mark its old up and its old forward. It tips backward by a quarter turn, until it looks along the old up and its feet point along the old forward.',
  sliders: ['turnTime'],
  defaults: { turnTime: 2 },
  stage: () => ({
    ...room({ z: -2.1 }),
    camera: { target: vector(0, 1.35, -2.6), yaw: 72, pitch: 12, reach: 2.15 },
  }),
  lanes: [{ rules: RECIPE }],
  script: slowly,
  poster: 0.47,
  panels: [outside({ caption: 'From outside', over: recipeMarks }), throughTheEye()],
  readouts: [],
});
