import { label, point } from '../../draw/shapes.ts';
import { defaultsOf } from '../../sim/core/params.ts';
import { EAST, scale, type Vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { RESTART } from '../../sim/marble/first-respawns.ts';
import { MARBLE_PARAMS, param } from '../../sim/marble/params.ts';
import { deck, piston, spot } from '../../sim/marble/pieces.ts';
import { startRoll, stepRoll, stickFor, type Roll } from '../../sim/marble/roll.ts';
import type { Readout } from '../kit/demo.ts';
import { hold, holdUntil, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawPoints } from '../marble-kit/list-marks.ts';
import { courseOf, strip } from '../marble-kit/places.ts';
import { latest } from '../marble-kit/readouts.ts';
import { toward } from '../marble-kit/scripts.ts';

const HOLE = 14.9;
const COURSE = { ...courseOf([deck([-4, 11]), piston(deck([11, 12])), deck([16, 26])]), goal: spot(19.5) };

/** Flat out, except that so many jumps are spoilt by braking over the hole. */
const blundering =
  (mistakes: number) =>
  (roll: Roll): Vector => {
    const { position } = roll.marble;
    if (roll.falls >= mistakes || position.x < 9.5) return EAST;
    return stickFor(roll.marble, scale(EAST, toward(HOLE, roll, 3.5)));
  };

const TUNING = { ...defaultsOf(MARBLE_PARAMS), launchSpeed: 6.5 };

/** The tick on which a run with no mistakes ends. */
function cleanRun(): number {
  const setup = { course: COURSE, tuning: TUNING };
  const roll = startRoll(setup);
  while (roll.finishedAt === undefined) stepRoll(roll, EAST, setup);
  return roll.finishedAt;
}
const CLEAN = cleanRun();

const timeLost = (key: string, label: string, variant: number): Readout<never, Roll> =>
  latest(
    key,
    label,
    's',
    'orange',
    ({ finishedAt }) => (finishedAt === undefined ? 'game over' : (finishedAt - CLEAN) * STEP),
    variant,
  );

export default marbleDemo({
  revision: '885266bb',
  title: 'Three prices for a fall',
  description:
    'Three marbles make the same mistakes at the same jump. One runs out of lives, one starts again each time, and one is put back nearby.',
  params: {
    mistakes: {
      ...param(['Mistakes', 'n', '', 'red'], [0, 3, 1], 2, 'How many times the jump is missed.'),
      whole: true,
    },
    lives: {
      ...param(['Lives', 'l', '', 'pink'], [1, 4, 1], 2, 'The falls that end the game.'),
      whole: true,
    },
  },
  defaults: TUNING,
  sliders: ['mistakes', 'lives'],
  course: COURSE,
  setup: ({ mistakes }) => ({ pilot: blundering(mistakes) }),
  lanes: [
    { caption: 'Lives', setup: ({ lives }) => ({ respawn: RESTART, lives }) },
    { caption: 'Restart', setup: () => ({ respawn: RESTART }) },
    { caption: 'Last safe place' },
  ],
  *script(now) {
    yield* holdUntil(NOTHING, () => now.frames.slice(1).every(({ finishedAt }) => finishedAt), 18);
    yield* hold(NOTHING, 0.8);
  },
  poster: 0.37,
  view: {
    window: strip(-1.5, 21, 2.15),
    marks: ({ index, values }, roll) =>
      index > 0
        ? drawPoints(undefined, roll)
        : [
            label(
              point(-1, 1.6),
              roll.falls < values.lives ? `Lives: ${values.lives - roll.falls}` : 'Game over',
              'pink',
              { anchor: 'start' },
            ),
          ],
  },
  readouts: [
    timeLost('livesLost', 'Lives: time lost', 0),
    timeLost('restartLost', 'Restart', 1),
    timeLost('safeLost', 'Last safe place', 2),
  ],
});
