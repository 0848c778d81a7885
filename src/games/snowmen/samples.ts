import type { CrowdTuning } from '../../sim/snowball/crowd/params.ts';
import { puzzleOf } from '../../sim/snowball/puzzle/levels.ts';
import { CODA, puzzleSimulation } from '../../sim/snowball/puzzle/rules.ts';
import { walkthrough } from '../../sim/snowball/puzzle/walkthroughs.ts';
import type { Samples } from '../kit/game.ts';

export default {
  run: ({ course, values }) =>
    walkthrough(course, puzzleSimulation(puzzleOf(course), values as CrowdTuning), CODA),
  poster: { course: 'summit', tick: 640 },
} satisfies Samples;
