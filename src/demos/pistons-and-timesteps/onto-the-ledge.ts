import { EAST, scale, ZERO } from '../../sim/core/space/vector.ts';
import { param } from '../../sim/marble/params.ts';
import { deck, piston } from '../../sim/marble/pieces.ts';
import { stickFor, type Roll } from '../../sim/marble/roll.ts';
import type { Results } from '../kit/demo.ts';
import { amount, timeBetween } from '../kit/meters.ts';
import { hold, holdUntil, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { courseOf, strip } from '../marble-kit/places.ts';
import { apex } from '../marble-kit/readouts.ts';
import { rollOf, sunk } from '../marble-kit/scripts.ts';

const LEDGE = { west: 8, east: 11, top: 3 };
const landed = ({ marble }: Roll): boolean => marble.floor === 2;
const lands = ({ airTime }: Results): boolean => amount(airTime) > 0;

export default marbleDemo({
  revision: 'b6d492bb',
  title: 'Challenges: onto the ledge',
  description: 'A marble rolls onto a piston, and should land on a high ledge beyond the lava.',
  params: {
    approach: param(
      ['Approach speed', 'v', 'm/s', 'green'],
      [3, 9, 0.1],
      5,
      'How fast the marble reaches the piston.',
    ),
  },
  defaults: { rollingDrag: 0, bounce: 0, launchSpeed: 10 },
  sliders: ['launchSpeed', 'gravity', 'approach'],
  course: courseOf([deck([-30, 2]), piston(deck([2, 3.5])), deck([LEDGE.west, LEDGE.east], LEDGE.top)]),
  setup: ({ approach }) => ({
    velocity: scale(EAST, approach),
    lives: 1,
    pilot: (roll) => (landed(roll) ? stickFor(roll.marble) : ZERO),
  }),
  *script(now) {
    yield* holdUntil(NOTHING, () => landed(rollOf(now)) || sunk(rollOf(now)));
    yield* hold(NOTHING, 0.9);
  },
  poster: 0.35,
  view: { window: strip(-1.5, 15.5, 5.2), path: true, fitsFlight: true },
  readouts: [
    apex(),
    {
      key: 'airTime',
      label: 'On the ledge after',
      unit: 's',
      colour: 'ink',
      meter: () => timeBetween(({ marble }) => marble.velocity.y > 1, landed),
    },
  ],
  challenges: [
    { text: 'Land on the ledge.', met: lands },
    {
      text: 'Land on it with an apex under 3.2 m.',
      met: (results) => lands(results) && amount(results.apex) < 3.2,
    },
    { text: 'Land on it after more than 2 s in the air.', met: ({ airTime }) => amount(airTime) > 2 },
  ],
});
