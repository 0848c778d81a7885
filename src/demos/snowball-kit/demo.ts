import { edgesOf, gapToPolygon } from '../../sim/core/geometry.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import { blendPose, type Frame } from '../../sim/snowball/frame.ts';
import { GROUND, type LayerMatrix } from '../../sim/snowball/layers.ts';
import type { Level, Spawn } from '../../sim/snowball/level.ts';
import type { SnowballKey, Tuning } from '../../sim/snowball/params.ts';
import type { Rules } from '../../sim/snowball/rules.ts';
import { setUp, snowfield, type Setup } from '../../sim/snowball/snowfield.ts';
import type { Demo, Panel, Variant } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { scenePanels, type LaneLook, type SceneSpec } from './scene.ts';

export interface SnowballVariant<Key extends string, F> extends LaneLook, Pick<Variant<Key, F>, 'fault'> {
  rules?: Partial<Rules> | ((values: Values<Key>) => Partial<Rules>);
  /** Overrides the sliders for this variant. */
  tuning?(values: Values<Key>): Partial<Tuning>;
  layers?(values: Values<Key>): LayerMatrix;
  player?: Partial<Spawn>;
  /** For a figure that watches more than the usual frame holds. */
  simulation?(setup: Setup): Simulation<unknown, F>;
}

type Shared<Key extends string, F extends Frame> = Omit<
  Demo<Key, F>,
  'variants' | 'panels' | 'playable' | 'blend' | 'readouts'
> &
  Partial<Pick<Demo<Key, F>, 'playable' | 'blend' | 'readouts'>>;

export interface SnowballSpec<Key extends string, F extends Frame> extends Shared<Key, F> {
  level: Level | ((values: Values<Key>) => Level);
  variants?: SnowballVariant<Key, F>[];
  scene: SceneSpec<Key, F>;
  charts?: Panel<Key, F>[];
}

/** A figure of snowballs: one world per variant, drawn as scenes with any charts beneath. */
export function snowballDemo<Extra extends string = never, F extends Frame = Frame>(
  spec: SnowballSpec<SnowballKey | NoInfer<Extra>, NoInfer<F>>,
): Demo<SnowballKey | Extra, F> {
  type Key = SnowballKey | Extra;
  const { level, variants = [{}], scene, charts = [], ...shared } = spec;

  const setupOf = (variant: SnowballVariant<Key, F>, values: Values<Key>): Setup => {
    const plan = typeof level === 'function' ? level(values) : level;
    const rules = typeof variant.rules === 'function' ? variant.rules(values) : variant.rules;
    const tuning = { ...values, ...variant.tuning?.(values) };
    return setUp(
      { ...plan, player: { ...plan.player, ...variant.player } },
      tuning,
      rules,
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
    blend,
    ...shared,
    variants: lanes.map(({ fault, simulation, setup }) => ({
      fault,
      // Without its own simulation, a variant's frame is the plain one.
      simulation: (values) =>
        simulation?.(setup(values)) ??
        (snowfield(setup(values)) as Simulation<unknown, Frame> as Simulation<unknown, F>),
      invariant: (frame, values) => staysOutOfWalls(frame, setup(values)),
    })),
    panels: [...scenePanels(scene, lanes), ...charts],
  };
}

export function blend<F extends Frame>(from: F, to: F, share: number): F {
  const others = to.others.map((ball, index) => blendPose(from.others[index] ?? ball, ball, share));
  return { ...to, ...blendPose(from, to, share), others };
}

function staysOutOfWalls({ x, y }: Frame, { level, layers }: Setup): boolean {
  const gap = { distance: 0, nx: 0, ny: 0 };
  const outside = (solid: Level['solids'][number]): boolean => {
    gapToPolygon(gap, x, y, edgesOf(solid));
    return gap.distance > 0;
  };
  return (layers.body & GROUND) === 0 || level.solids.every(outside);
}
