import { capsule } from '../../draw/gravity/suit.ts';
import { DASHED, type Shape } from '../../draw/shapes.ts';
import { along, dot, subtract, UP, vector } from '../../sim/core/space/vector.ts';
import { RADIUS } from '../../sim/gravity/collider.ts';
import { CAPSULE, CAPSULE_SIZE } from '../../sim/gravity/first-tries.ts';
import { upOf } from '../../sim/gravity/quaternion.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo, switchAndSettle } from '../gravity-kit/demo.ts';
import { sphere } from '../gravity-kit/marks.ts';
import { fromTheSide, type Scene } from '../gravity-kit/panels.ts';
import type { Key } from '../gravity-kit/params.ts';
import { stepsOf, type RigReadout } from '../gravity-kit/readouts.ts';
import { ledge, sideOn } from '../gravity-kit/side-on.ts';
import type { Live } from '../kit/demo.ts';
import { total } from '../kit/meters.ts';
import { hold, RIGHT, type Script } from '../kit/script.ts';

const WALLS = [ledge(-0.75, 0, UP, 6.5), ledge(2, 2, vector(-1, 0, 0), 4)];
const WINDOW = { left: -2.2, right: 2.8, bottom: -0.7, top: 0 };

const shoved = (frame: SuitFrame, previous: SuitFrame): number =>
  frame.turning && frame.standingOn === 1 && previous.standingOn === 1
    ? dot(subtract(frame.centre, previous.centre), frame.up)
    : 0;

const shove = (key: string, label: string, variant: number): RigReadout => ({
  key,
  label,
  unit: 'm',
  colour: 'purple',
  variant,
  meter: () => total(shoved),
});

function outline({ eye, frame: { centre, body } }: Scene): Shape[] {
  const { radius, reach } = CAPSULE_SIZE;
  const [feet, head] = [along(centre, upOf(body), -reach), along(centre, upOf(body), reach)];
  return [
    ...capsule(eye, feet, head, radius, { fill: 'purple', alpha: 0.1 }),
    ...capsule(eye, feet, head, radius, { stroke: 'purple', width: 1.5, dash: DASHED }),
  ];
}

function* walkUpAndSwitch(now: Live<Key, SuitFrame>): Script {
  yield* hold(RIGHT, 1.3);
  yield* switchAndSettle(now);
}

export default rigDemo({
  revision: 'cbbe556e',
  title: 'A capsule and a sphere',
  description:
    'Two suits walk up to a wall and make it down. The one in a capsule is levered off the wall as it turns. The one in a sphere turns on the spot.',
  sliders: ['turnTime'],
  defaults: { walkSpeed: 3, turnTime: 1 },
  verbs: { move: 'walk', jump: 'switch' },
  stage: () => sideOn(WALLS, vector(-1.2, RADIUS, 0), WINDOW),
  lanes: [{ rules: CAPSULE, fault: (trace) => stepsOf(trace, shoved).some((metres) => metres > 0.005) }, {}],
  script: walkUpAndSwitch,
  poster: 0.54,
  panels: [
    fromTheSide({ lane: 0, aspect: 1.45, across: 2, caption: 'A capsule', verdict: 'broken', over: outline }),
    fromTheSide({ aspect: 1.45, across: 2, caption: 'A sphere', verdict: 'fixed', under: sphere }),
  ],
  readouts: [shove('capsuleShove', 'Capsule shoved by', 0), shove('shove', 'Sphere shoved by', 1)],
});
