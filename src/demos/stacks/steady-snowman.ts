import { withDefaults } from '../../sim/core/params.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS } from '../../sim/snowball/crowd/params.ts';
import { GROUND } from '../../sim/snowball/layers.ts';
import { ENDLESS_FLOOR } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { greatestLean } from '../crowd-kit/measures.ts';
import { toAndFro } from '../crowd-kit/to-and-fro.ts';
import { tower } from '../crowd-kit/tower.ts';
import { amount, timeBetween } from '../kit/meters.ts';

const headOnGround = ({ contacts, others }: CrowdFrame): boolean =>
  (contacts.down & GROUND) !== 0 && others.some(({ touching }) => touching.down !== undefined);

export default crowdDemo({
  revision: '4f71627a',
  title: 'Challenges: keep it standing',
  description:
    'A three-ball snowman with a weak magnet starts, reverses and stops. As it is tuned, the reverse topples it.',
  params: withDefaults(CROWD_PARAMS, { snowDepth: 0, magnetLimit: 20 }),
  verbs: { move: 'roll', jump: 'jump', down: 'get off' },
  sliders: ['magnetLimit', 'magnetFrequency', 'acceleration', 'reverseBraking'],
  level: { solids: [ENDLESS_FLOOR], ...tower('large', 'medium', 'small') },
  script: () => toAndFro(1.3),
  poster: 0.5,
  scene: { window: { left: -6, right: 10, bottom: -0.5, top: 6 } },
  readouts: [
    greatestLean(),
    {
      key: 'dismount',
      label: 'Head alone on the ground after',
      unit: 's',
      colour: 'gold',
      hidden: true,
      meter: () => timeBetween(({ input }) => input.move !== 0, headOnGround),
    },
  ],
  challenges: [
    {
      text: 'Keep it standing, without raising the pull limit.',
      met: ({ lean }, { magnetLimit }) => amount(lean) >= 0 && magnetLimit <= 20,
    },
    {
      text: 'With the acceleration at 60 or more, lean less than 0.1 tiles.',
      met: ({ lean }, { acceleration }) => amount(lean) < 0.1 && acceleration >= 60,
    },
    {
      text: 'Take control, and get the head to the ground within 1.5 s, with the rest still standing.',
      played: true,
      met: ({ dismount }) => amount(dismount) < 1.5,
    },
  ],
});
