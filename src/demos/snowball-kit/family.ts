import { edgesOf, gapToPolygon } from '../../sim/core/geometry.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { GROUND, type LayerMatrix } from '../../sim/snowball/layers.ts';
import type { Level } from '../../sim/snowball/level.ts';
import type { Setup } from '../../sim/snowball/snowfield.ts';
import type { Demo, Panel, Variant } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { scenePanels, type Cast, type LaneLook, type SceneSpec } from './scene.ts';

/** What tells figures of one snowball from figures of a crowd. */
export interface Family<Key extends string, F, S extends Setup> {
  setUp(level: S['level'], values: Values<Key>, rules?: Partial<S['rules']>, layers?: LayerMatrix): S;
  simulation(setup: S): Simulation<unknown, F>;
  blend(from: F, to: F, share: number): F;
  cast: Cast<Key, F>;
}

export interface SnowballVariant<Key extends string, F, S extends Setup = Setup>
  extends LaneLook, Pick<Variant<Key, F>, 'fault'> {
  rules?: Partial<S['rules']> | ((values: Values<Key>) => Partial<S['rules']>);
  /** Overrides the sliders for this variant. */
  tuning?(values: Values<Key>): Partial<Values<Key>>;
  layers?(values: Values<Key>): LayerMatrix;
  player?: Partial<S['level']['player']>;
  /** For a figure that watches more than the usual frame holds. */
  simulation?(setup: S): Simulation<unknown, F>;
}

type Shared<Key extends string, F extends Frame> = Omit<
  Demo<Key, F>,
  'variants' | 'panels' | 'playable' | 'blend' | 'readouts'
> &
  Partial<Pick<Demo<Key, F>, 'playable' | 'blend' | 'readouts'>>;

export interface SnowballSpec<Key extends string, F extends Frame, S extends Setup = Setup> extends Shared<
  Key,
  F
> {
  level: S['level'] | ((values: Values<Key>) => S['level']);
  /** For every variant, under its own. */
  rules?: Partial<S['rules']>;
  variants?: SnowballVariant<Key, F, S>[];
  scene: SceneSpec<Key, F>;
  charts?: Panel<Key, F>[];
}

/** One world per variant, drawn as scenes with any charts beneath. */
export function familyDemo<Key extends string, F extends Frame, S extends Setup>(
  family: Family<Key, F, S>,
  spec: SnowballSpec<Key, F, S>,
): Demo<Key, F> {
  const { level, rules: common, variants = [{}], scene, charts = [], ...shared } = spec;

  const setupOf = (variant: SnowballVariant<Key, F, S>, values: Values<Key>): S => {
    const plan = typeof level === 'function' ? level(values) : level;
    const rules = typeof variant.rules === 'function' ? variant.rules(values) : variant.rules;
    return family.setUp(
      { ...plan, player: { ...plan.player, ...variant.player } },
      { ...values, ...variant.tuning?.(values) },
      Object.assign({}, common, rules),
      variant.layers?.(values),
    );
  };

  const compared = variants.some(({ fault }) => fault);
  const lanes = variants.map((variant) => ({
    ...variant,
    verdict: compared ? (variant.fault ? ('broken' as const) : ('fixed' as const)) : undefined,
    setup: memo((values: Values<Key>) => setupOf(variant, values)),
  }));

  return {
    playable: true,
    readouts: [],
    blend: family.blend,
    ...shared,
    variants: lanes.map(({ fault, simulation = family.simulation, setup }) => ({
      fault,
      simulation: (values) => simulation(setup(values)),
      invariant: (frame, values) => staysOutOfWalls(frame, setup(values)),
    })),
    panels: [...scenePanels({ cast: family.cast, ...scene }, lanes), ...charts],
  };
}

function staysOutOfWalls({ x, y }: Frame, { level, layers }: Setup): boolean {
  const gap = { distance: 0, nx: 0, ny: 0 };
  const outside = (solid: Level['solids'][number]): boolean => {
    gapToPolygon(gap, x, y, edgesOf(solid));
    return gap.distance > 0;
  };
  return (layers.body & GROUND) === 0 || level.solids.every(outside);
}
