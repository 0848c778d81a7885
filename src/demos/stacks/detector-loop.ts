import { drawDetectorRims } from '../../draw/detectors.ts';
import { label, point } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import { toTicks } from '../../sim/core/time.ts';
import type { Crowd } from '../../sim/snowball/crowd/ball.ts';
import { addToCrowd, crowdSimulation } from '../../sim/snowball/crowd/crowd.ts';
import { walkToCap } from '../../sim/snowball/crowd/first-tries.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS, type CrowdKey } from '../../sim/snowball/crowd/params.ts';
import type { CrowdSetup } from '../../sim/snowball/crowd/rules.ts';
import { uprightDetectors } from '../../sim/snowball/detectors.ts';
import { ENDLESS_FLOOR, walls } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { roof } from '../crowd-kit/roof.ts';
import type { Readout } from '../kit/demo.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';

const ARRIVAL = toTicks(0.7);

/** A second ball starts in the hollow where the first one sits. */
function withArrival(setup: CrowdSetup): Simulation<Crowd, CrowdFrame> {
  const simulation = crowdSimulation(setup);
  return {
    ...simulation,
    step(crowd, input) {
      if (crowd.tick === ARRIVAL) addToCrowd(crowd, { x: 0.15, y: 0 }, setup);
      simulation.step(crowd, input);
    },
  };
}

const loadOf = ({ stacks, events }: CrowdFrame): number =>
  Math.max(stacks.top.weight, ...events.map(({ load = 0 }) => load));

const weight = (key: string, label: string, variant: number): Readout<CrowdKey, CrowdFrame> => ({
  key,
  label,
  variant,
  unit: '',
  colour: 'red',
  whole: true,
  meter: () => highest(loadOf),
});

export default crowdDemo({
  revision: '52be5698',
  title: 'A loop of detectors',
  description:
    'A second small ball appears in a hollow that has room for one, and each finds the other on top of it. With a depth cap both weigh 20 and burst. Visiting each ball once, they weigh 1.',
  params: CROWD_PARAMS,
  sliders: [],
  playable: false,
  level: { solids: [ENDLESS_FLOOR, ...walls(-0.55, 0.55), roof(-9, 9, 0.9)], player: { x: -0.15, y: 0 } },
  variants: [
    {
      caption: 'Stop at a depth of 20',
      rules: { walkStack: walkToCap },
      simulation: withArrival,
      fault: (trace) => at(trace, -1).balls.length === 0,
    },
    { caption: 'Visit each ball once', simulation: withArrival },
  ],
  script: () => hold(NOTHING, 2.2),
  rate: () => 0.6,
  poster: 0.4,
  scene: {
    window: { left: -1.5, right: 1.5, bottom: -0.55, top: 1.65 },
    arrange: 'side by side',
    camera: 'still',
    bare: true,
    moving: ({ trace }, { tick, balls }) => {
      const load = Math.max(...trace.slice(0, tick + 1).map(loadOf));
      return [
        ...balls.flatMap((ball) =>
          drawDetectorRims(ball, uprightDetectors(CROWD_PARAMS.reach.default), ['up']),
        ),
        label(point(0, 1.35), `weight on top: ${load}`, 'red'),
      ];
    },
  },
  readouts: [weight('capped', 'Weight, capped', 0), weight('once', 'Weight, each once', 1)],
});
