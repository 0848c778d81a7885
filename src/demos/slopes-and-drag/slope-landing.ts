import { SPEED_SCALE } from '../../draw/bear-xray.ts';
import { between } from '../../draw/curves.ts';
import { arrow } from '../../draw/marks.ts';
import { label, point, type Shape } from '../../draw/shapes.ts';
import { airborne, type Bear } from '../../sim/bear/bear.ts';
import { unproved } from '../../sim/bear/course.ts';
import { makeFloe, surfaceAt, type Floe } from '../../sim/bear/floe.ts';
import { BEAR_PARAMS, type BearKey } from '../../sim/bear/params.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import type { Values } from '../../sim/core/params.ts';
import { bearDemo } from '../bear-kit/demo.ts';
import { arrival } from '../bear-kit/flight-math.ts';
import { START_SPEED, TILT } from '../bear-kit/params.ts';
import { fixed, type Lane } from '../bear-kit/scene.ts';
import { comeDown } from '../bear-kit/scripts.ts';
import { amount, constant, first } from '../kit/meters.ts';

type Key = BearKey | 'tilt' | 'startSpeed';

const floeOf = ({ tilt }: Values<Key>): Floe => makeFloe({ left: -4.5, length: 9, height: 1.7, tilt });
const drop = ({ startSpeed }: Values<Key>): Bear => airborne(-0.45 * startSpeed, 4.1, startSpeed, 0);
const impactOf = (values: Values<Key>): ReturnType<typeof arrival> =>
  arrival(drop(values), values, (x) => surfaceAt(floeOf(values), x));

/** The velocity on arrival, and its two parts. */
function drawParts({ values }: Lane<Key>, { landed, tick }: Frame, kept: number): Shape[] {
  if (!landed || tick < landed.tick) return [];
  const floe = floeOf(values);
  const { vx, vy } = impactOf(values);
  const [dx, dy] = [vx * SPEED_SCALE, vy * SPEED_SCALE];
  const [keptX, keptY] = [kept * floe.cos * SPEED_SCALE, kept * floe.sin * SPEED_SCALE];
  const tail = point(landed.x - dx, landed.y - dy);
  const corner = point(tail.x + keptX, tail.y + keptY);
  return [
    ...arrow(tail, dx, dy, 'blue'),
    ...arrow(corner, dx - keptX, dy - keptY, 'red'),
    ...arrow(tail, keptX, keptY, 'green'),
    label(between(tail, landed, 0.4), 'arrives', 'blue', { anchor: 'end', dx: -10 }),
    label(between(tail, corner, 0.5), 'kept', 'green', { dy: 15 }),
    label(between(corner, landed, 0.3), 'lost', 'red', { anchor: 'start', dx: 10 }),
  ];
}

export default bearDemo<'tilt' | 'startSpeed'>({
  revision: '41df6ff9',
  title: 'Landing is a projection',
  description:
    'A bear lands on a tilted floe. Arrows split its velocity into the part along the ice, which it keeps, and the part into the ice, which is lost.',
  params: { ...BEAR_PARAMS, tilt: TILT, startSpeed: { ...START_SPEED, max: 7, default: 4 } },
  sliders: ['tilt', 'startSpeed'],
  playable: false,
  setup: (values) => ({ tuning: values, course: [unproved(floeOf(values))], bear: drop(values) }),
  script: (now) => comeDown(now, 1.3),
  rate: () => 0.5,
  poster: 0.9,
  scene: {
    window: { left: -5.5, right: 6.5, bottom: -0.5, top: 5.3 },
    camera: fixed,
    moving: (lane, frame) => drawParts(lane, frame, amount(lane.results.kept)),
  },
  readouts: [
    {
      key: 'across',
      label: 'Arrives going right at',
      symbol: 'v_x',
      unit: 'tiles/s',
      colour: 'blue',
      meter: (values) => constant(impactOf(values).vx),
    },
    {
      key: 'kept',
      label: 'Slides off at',
      symbol: 'v',
      unit: 'tiles/s',
      colour: 'green',
      meter: () =>
        first(
          ({ floe }) => floe !== undefined,
          ({ speed }) => speed,
        ),
      predict: (values) =>
        impactOf(values).vx * floeOf(values).cos + impactOf(values).vy * floeOf(values).sin,
    },
  ],
});
