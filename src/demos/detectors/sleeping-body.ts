import { withDefaults } from '../../sim/core/params.ts';
import { clearEvenAsleep } from '../../sim/snowball/first-tries.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { ENDLESS_FLOOR, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { flagStrips } from '../kit/charts.ts';
import { timeBetween } from '../kit/meters.ts';
import { hold, JUMP, NOTHING } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { groundedFlag, JUMP_KEY } from '../snowball-kit/flags.ts';
import { drawDetectors } from '../snowball-kit/solo/player.ts';
import { jumpCount, jumps } from '../snowball-kit/readouts.ts';

export default snowballDemo({
  revision: 'ba69ed16',
  title: 'A sleeping body',
  description:
    'Two snowballs rest until the engine puts them to sleep. The one whose flag is cleared in its sleep ignores the jump key. The other wakes and jumps.',
  params: withDefaults(SNOWBALL_PARAMS, {
    impulse: 9,
    maxHold: 0,
    reach: 0.12,
    tolerance: 0,
    buffer: 0,
    groundSpeed: 4,
    idleBraking: 40,
  }),
  sliders: [],
  level: { solids: [ENDLESS_FLOOR, ...walls(0, 4.6)], player: { x: 2.3, y: 0 }, sleeping: true },
  variants: [
    {
      caption: 'Always cleared',
      rules: { clearContacts: clearEvenAsleep },
      fault: (trace) => jumpCount(trace) === 0,
    },
    { caption: 'Kept while asleep' },
  ],
  *script() {
    yield* hold(NOTHING, 2);
    yield* hold(JUMP, 0.2);
    yield* hold(NOTHING, 0.7);
  },
  poster: 0.74,
  scene: {
    window: { left: 0, right: 4.6, bottom: -0.45, top: 2.15 },
    arrange: 'side by side',
    camera: 'walled',
    moving: ({ setup }, frame) => drawDetectors(frame, setup, ['down']),
  },
  charts: [
    flagStrips([JUMP_KEY, groundedFlag('Grounded, always cleared', 0), groundedFlag('Grounded, kept', 1)]),
  ],
  readouts: [
    {
      key: 'sleepsAt',
      label: 'Falls asleep after',
      unit: 's',
      colour: 'ink',
      meter: () =>
        timeBetween<Frame>(
          () => true,
          ({ asleep }) => asleep,
        ),
    },
    jumps('clearedJumps', 'Jumps, always cleared', 0),
    jumps('jumps', 'Jumps, kept'),
  ],
});
