import { drawBox } from '../../draw/bear-xray.ts';
import { label, point } from '../../draw/shapes.ts';
import { BEAR_PARAMS, type BearKey } from '../../sim/bear/params.ts';
import { ticksIn } from '../../sim/bear/time.ts';
import { bearDemo, type BearVariant } from '../bear-kit/demo.ts';
import { START_SPEED } from '../bear-kit/params.ts';
import { endingOf } from '../bear-kit/readouts.ts';
import { drawPath, fixed } from '../bear-kit/scene.ts';
import { comeDown } from '../bear-kit/scripts.ts';
import { onFloes, RUNWAY } from '../bear-kit/setups.ts';

type Key = BearKey | 'startSpeed';

const towards = (caption: string, left: number, height: number): BearVariant<Key> => ({
  caption,
  setup: (values) => ({ course: onFloes(values, [RUNWAY, { left, height, length: 20 }]).course }),
});

const WINDOW = { left: -1.2, right: 5.8, bottom: -0.8, top: 5 };

export default bearDemo<'startSpeed'>({
  revision: '6e5701a4',
  title: 'Top, side and water',
  description:
    'Three bears make the same jump, each drawn with its box. One lands on a low floe, one hits the side of a tall floe, and one falls short of a far floe.',
  params: { ...BEAR_PARAMS, startSpeed: { ...START_SPEED, max: 6, step: 0.1, default: 4 } },
  sliders: ['startSpeed'],
  playable: false,
  setup(values) {
    const setup = onFloes(values, [RUNWAY], { x: 0, speed: values.startSpeed });
    return { ...setup, bear: { ...setup.bear, charge: ticksIn(values.chargeTime) } };
  },
  variants: [towards('Low floe', 2.6, 0.6), towards('Tall floe', 3.2, 2.5), towards('Far floe', 4.9, 0.6)],
  script: (now) => comeDown(now, 1.2),
  rate: () => 0.6,
  poster: 0.47,
  scene: {
    window: WINDOW,
    sideBySide: true,
    camera: fixed,
    still: drawPath,
    moving: (_, frame) => [
      ...(frame.splashed ? [] : drawBox(frame)),
      label(point(2.3, 4.5), endingOf(frame), frame.fate ? 'red' : 'green'),
    ],
  },
  readouts: [],
});
