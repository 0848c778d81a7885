// A demo made of marbles side by side, each on its own copy of a course.
import type { Colour } from '../../draw/shapes.ts';
import { withDefaults, type Params, type Values } from '../../sim/core/params.ts';
import { MARBLE_PARAMS, type MarbleKey } from '../../sim/marble/params.ts';
import type { Course } from '../../sim/marble/pieces.ts';
import { blendRolls, rolling, type Roll, type Setup } from '../../sim/marble/roll.ts';
import type { Demo, Panel } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { sidePanels, type SideView } from './side-view.ts';

export type Key<Extra extends string = never> = MarbleKey | Extra;

export interface Lane<Extra extends string = never> {
  caption?: string;
  colour?: Colour;
  /** Marks it as broken. */
  fault?(trace: Roll[]): boolean;
  setup?(values: Values<Key<Extra>>): Partial<Setup>;
}

export interface Staged<Extra extends string = never> extends Lane<Extra> {
  verdict?: 'broken' | 'fixed';
  setupOf(values: Values<Key<Extra>>): Setup;
}

type Whole<Extra extends string> = Demo<Key<Extra>, Roll>;
type Optional = 'playable' | 'poster';
type Made = 'params' | 'variants' | 'blend' | 'panels';

export interface MarbleDemo<Extra extends string>
  extends Omit<Whole<NoInfer<Extra>>, Optional | Made>, Partial<Pick<Whole<NoInfer<Extra>>, Optional>> {
  /** Its own parameters, and those of the family that it gives other ranges. */
  params?: Params<Extra>;
  defaults?: Partial<Values<MarbleKey>>;
  course: Course | ((values: Values<Key<NoInfer<Extra>>>) => Course);
  /** What every lane has in common. */
  setup?(values: Values<Key<NoInfer<Extra>>>): Partial<Setup>;
  lanes?: Lane<NoInfer<Extra>>[];
  view: SideView<NoInfer<Extra>> | ((lanes: Staged<NoInfer<Extra>>[]) => Panel<Key<NoInfer<Extra>>, Roll>[]);
  plots?: Panel<Key<NoInfer<Extra>>, Roll>[];
}

export function marbleDemo<Extra extends string = never>({
  params,
  defaults = {},
  course,
  setup,
  lanes = [{}],
  view,
  plots = [],
  ...demo
}: MarbleDemo<Extra>): Whole<Extra> {
  const compares = lanes.some(({ fault }) => fault);
  const staged = lanes.map((lane): Staged<Extra> => ({
    ...lane,
    verdict: lane.fault ? 'broken' : compares ? 'fixed' : undefined,
    setupOf: memo((values: Values<Key<Extra>>) => ({
      course: typeof course === 'function' ? course(values) : course,
      tuning: values,
      ...setup?.(values),
      ...lane.setup?.(values),
    })),
  }));
  return {
    playable: false,
    verbs: { move: 'roll' },
    poster: 0.6,
    params: { ...withDefaults(MARBLE_PARAMS, defaults), ...params } as Params<Key<Extra>>,
    variants: staged.map(({ setupOf, fault }) => ({
      simulation: (values) => rolling(setupOf(values)),
      fault,
    })),
    blend: blendRolls,
    panels: [...(typeof view === 'function' ? view(staged) : sidePanels(view, staged)), ...plots],
    ...demo,
  };
}
