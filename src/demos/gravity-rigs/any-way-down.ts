import { at } from '../../sim/core/at.ts';
import { between, cross, distance, SOUTH, subtract, unit, vector } from '../../sim/core/space/vector.ts';
import { RADIUS } from '../../sim/gravity/collider.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo, switchAndSettle } from '../gravity-kit/demo.ts';
import { gravityArrow, trail } from '../gravity-kit/marks.ts';
import { fromTheSide, sightLine } from '../gravity-kit/panels.ts';
import type { Key } from '../gravity-kit/params.ts';
import { ledge, sideOn } from '../gravity-kit/side-on.ts';
import type { Live } from '../kit/demo.ts';
import { hold, RIGHT, type Script } from '../kit/script.ts';

/** A cave with seven flat sides, stretched sideways. */
const CAVE = [
  [-3.5, 0],
  [3, 0],
  [7, 2.6],
  [6, 6.4],
  [0.5, 7.6],
  [-5.4, 6.8],
  [-7, 2.8],
].map(([x = 0, y = 0]) => vector(x, y, 0));

const WALLS = CAVE.map((from, index) => {
  const to = at(CAVE, (index + 1) % CAVE.length);
  const { x, y } = between(from, to, 0.5);
  return ledge(x, y, unit(cross(SOUTH, subtract(to, from))), distance(from, to) + 0.45);
});

function* lap(now: Live<Key, SuitFrame>): Script {
  for (let side = 0; side < 6; side++) {
    yield* hold(RIGHT, 0.45);
    yield* switchAndSettle(now, 0.5);
  }
}

export default rigDemo({
  revision: '5f1666df',
  title: 'Down is a variable',
  description:
    'Seen from the side, the suit walks round the inside of a cave. Each wall that it looks at becomes down, and an arrow shows gravity.',
  sliders: ['gravity', 'walkSpeed'],
  defaults: { walkSpeed: 4 },
  verbs: { move: 'walk', jump: 'switch' },
  stage: () => sideOn(WALLS, vector(-2, RADIUS, 0), { left: -9.5, right: 9.5, bottom: -1.6, top: 0 }, 12),
  script: lap,
  poster: 0.33,
  panels: [
    fromTheSide({
      aspect: 1.8,
      under: (scene) => [...trail(scene), ...sightLine(scene)],
      over: gravityArrow,
    }),
  ],
  readouts: [],
});
