// A demo made of trials side by side.
import { at } from '../../sim/core/at.ts';
import { lerp } from '../../sim/core/math.ts';
import { withDefaults, type Params, type Values } from '../../sim/core/params.ts';
import { clearance } from '../../sim/core/space/solids.ts';
import { between } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import type { Rule } from '../../sim/fling/rules.ts';
import { FLIGHT_TICKS, SETTLING_TICKS, trial, type TrialFrame } from '../../sim/fling/trial.ts';
import type { Demo, Live, Panel, Variant } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { hold, holdUntil, JUMP, NOTHING, type Script } from '../kit/script.ts';
import { lanePanel, type Lane } from './lane.ts';
import { PARAMS, type Key } from './places.ts';

type Whole = Demo<Key, TrialFrame>;

export interface FlingDemo
  extends
    Pick<Whole, 'revision' | 'title' | 'description' | 'sliders' | 'readouts' | 'challenges' | 'survey'>,
    Partial<Pick<Whole, 'script' | 'poster' | 'playable'>> {
  lanes: Lane[];
  defaults?: Partial<Values<Key>>;
  /** Declarations that differ from the family's. */
  params?: Partial<Params<Key>>;
  /** Of each lane's panel. */
  aspect?: number;
  /** Panels before and after the lanes. A lane shares its row with an editor. */
  before?: Panel<Key, TrialFrame>[];
  after?: Panel<Key, TrialFrame>[];
}

export function* oneFling(now: Live<Key, TrialFrame>, wait = SETTLING_TICKS * STEP): Script {
  yield* hold(NOTHING, wait);
  yield JUMP;
  yield* holdUntil(NOTHING, () => now.frames.every(({ free }) => free), (FLIGHT_TICKS - 1) * STEP);
}

export const ruleOf = ({ rule }: Pick<Lane, 'rule'>, values: Values<Key>): Rule =>
  Array.isArray(rule) ? at(rule, values.rule - 1) : rule;

function variantOf(lane: Lane): Variant<Key, TrialFrame> {
  const sceneOf = memo((values: Values<Key>) => lane.place.scene({ ...values, ...lane.fixed }));
  return {
    simulation: (values) => trial(sceneOf(values), ruleOf(lane, values), { ...values, ...lane.fixed }, lane),
    fault:
      lane.verdict === 'broken' ? (lane.fault ?? ((trace) => !trace.some(({ free }) => free))) : undefined,
    invariant: ({ joints }, values) => clearance(sceneOf(values).solids, at(joints, 0)) > 0,
  };
}

const ASPECTS = [1.7, 1, 0.9];

export function flingDemo({
  lanes,
  defaults = {},
  params,
  aspect,
  before = [],
  after = [],
  ...demo
}: FlingDemo): Whole {
  const across = (before.length > 0 ? 2 : lanes.length) as 1 | 2 | 3;
  return {
    spatial: true,
    cost: 12,
    playable: false,
    verbs: { move: 'swing', jump: 'fling' },
    params: withDefaults({ ...PARAMS, ...params }, defaults),
    variants: lanes.map(variantOf),
    script: (now) => oneFling(now),
    rate: () => 0.65,
    poster: 0.25,
    blend: (from, to, share) => ({
      ...to,
      speed: lerp(from.speed, to.speed, share),
      joints: to.joints.map((joint, index) => between(at(from.joints, index), joint, share)),
    }),
    panels: [
      ...before,
      ...lanes.map((lane, index) => lanePanel(lane, index, aspect ?? at(ASPECTS, across - 1), across)),
      ...after,
    ],
    ...demo,
  };
}
