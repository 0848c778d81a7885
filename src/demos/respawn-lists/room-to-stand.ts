import { lavaForms, marbleForms, pieceForms, pillarForms } from '../../draw/marble/space.ts';
import { drawList, drawProbes } from '../../draw/marble/x-ray.ts';
import { at } from '../../sim/core/at.ts';
import { unit, vector, ZERO } from '../../sim/core/space/vector.ts';
import { PLAIN_LIST } from '../../sim/marble/first-respawns.ts';
import { param } from '../../sim/marble/params.ts';
import { deck, spot } from '../../sim/marble/pieces.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { courseOf } from '../marble-kit/places.ts';
import { falls, fellAgain } from '../marble-kit/readouts.ts';
import { slowToReact } from '../marble-kit/scripts.ts';
import { spacePanel } from '../space-kit/panel.ts';

const COURSE = { ...courseOf([deck([-3.5, 3], 0, [-2.5, 2.5])], spot(-2, 0, -1)), lava: -1.6 };
const HEADING = unit(vector(1, 0, 0.45));
const CAMERA = { target: vector(0.9, -0.3, 0), yaw: 18, pitch: 36, reach: 3.9 };

export default marbleDemo({
  revision: 'ad20edd8',
  title: 'Room to stand',
  description:
    'Two marbles roll off a slab with the key still held. One is put back on the very edge and falls again. The other, with four probes round it, is put back further in, and stops.',
  params: {
    reaction: param(
      ['Reaction time', 't_r', 's', 'gold'],
      [0, 0.35, 0.01],
      0.2,
      'How long the key stays down after the respawn.',
    ),
  },
  sliders: ['margin', 'reaction'],
  spatial: true,
  course: COURSE,
  setup: ({ reaction }) => ({ pilot: slowToReact(HEADING, 2.5, reaction) }),
  lanes: [
    { caption: 'One probe', setup: () => ({ respawn: PLAIN_LIST }), fault: fellAgain },
    { caption: 'A margin of probes' },
  ],
  script: () => hold(NOTHING, 5.2),
  poster: 0.39,
  view: (lanes) =>
    lanes.map(({ caption, verdict }, index) =>
      spacePanel({ aspect: 1.2, across: 2, caption, verdict }, ({ values }) => ({
        space({ frames, time }) {
          const roll = at(frames, index);
          const probing = verdict === 'fixed' && roll.sunkAt === undefined;
          return {
            camera: CAMERA,
            forms: [
              ...lavaForms(ZERO, 9, COURSE.lava, time),
              ...COURSE.pieces.flatMap((piece) => [
                ...pillarForms(piece, COURSE.lava),
                ...pieceForms(piece, { time, treadSpeed: 0, stroke: 0 }),
              ]),
              ...marbleForms(roll, time),
            ],
            marks: (lens) => [
              ...drawList(lens, roll),
              ...(probing
                ? drawProbes(lens, roll.marble.position, { course: COURSE, tick: roll.tick, tuning: values })
                : []),
            ],
          };
        },
      })),
    ),
  readouts: [falls('falls', 'Left: falls', 0), falls('fixedFalls', 'Right: falls')],
});
