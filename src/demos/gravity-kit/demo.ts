// A demo made of suits side by side, on the same input.
import type { Paint } from '../../draw/gravity/platforms.ts';
import type { Window } from '../../draw/shapes.ts';
import type { Camera } from '../../draw/space/camera.ts';
import { withDefaults, type Params } from '../../sim/core/params.ts';
import { distance } from '../../sim/core/space/vector.ts';
import { drillSimulation, type Drill } from '../../sim/gravity/drill.ts';
import { nearestPoint } from '../../sim/gravity/platforms.ts';
import { blendSuit, RULES, type Rules, type SuitFrame } from '../../sim/gravity/suit.ts';
import type { Demo, Live, Panel } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { hold, holdUntil, JUMP, NOTHING, type Script } from '../kit/script.ts';
import { PARAMS, type Key, type Tuning } from './params.ts';

export interface Stage extends Drill {
  paints: Paint[];
  /** Seen from outside, a room is drawn without the walls that are in the way. */
  indoors?: boolean;
  /** For a 3D view from outside. */
  camera?: Camera;
  /** For a 2D one. */
  window?: Window;
}

export interface Lane {
  rules?: Partial<Rules> | ((values: Tuning) => Partial<Rules>);
  fault?(trace: SuitFrame[], values: Tuning): boolean;
}

export type StageOf = (values: Tuning) => Stage;
export type RigPanel = Panel<Key, SuitFrame>;
type Whole = Demo<Key, SuitFrame>;

interface RigDemo
  extends
    Pick<
      Whole,
      'revision' | 'title' | 'description' | 'sliders' | 'readouts' | 'challenges' | 'verbs' | 'rate'
    >,
    Partial<Pick<Whole, 'script' | 'poster' | 'playable'>> {
  stage: StageOf;
  lanes?: Lane[];
  defaults?: Partial<Tuning>;
  /** Declarations that differ from the family's. */
  params?: Partial<Params<Key>>;
  panels: ((stageOf: StageOf) => RigPanel)[];
}

export function* switchAndSettle(now: Live<Key, SuitFrame>, rest = 1): Script {
  yield JUMP;
  yield* holdUntil(NOTHING, () => now.frames.every(({ turning }) => !turning));
  yield* hold(NOTHING, rest);
}

function* oneSwitch(now: Live<Key, SuitFrame>): Script {
  yield* hold(NOTHING, 0.8);
  yield* switchAndSettle(now, 1.4);
}

export function rigDemo({ stage, lanes = [{}], defaults = {}, params, panels, ...demo }: RigDemo): Whole {
  const stageOf = memo(stage);
  return {
    spatial: true,
    playable: true,
    verbs: { move: 'look', jump: 'switch' },
    params: withDefaults({ ...PARAMS, ...params }, defaults),
    variants: lanes.map(({ rules, fault }) => ({
      simulation: (values) =>
        drillSimulation(stageOf(values), values, {
          ...RULES,
          ...(typeof rules === 'function' ? rules(values) : rules),
        }),
      fault,
      invariant: ({ centre }, values) =>
        stageOf(values).platforms.every((one) => distance(centre, nearestPoint(one, centre)) > 0.5),
    })),
    script: oneSwitch,
    poster: 0.9,
    blend: blendSuit,
    panels: panels.map((panel) => panel(stageOf)),
    ...demo,
  };
}
