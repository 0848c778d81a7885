import { overlaps } from '../../sim/bear/bear.ts';
import { surfaceAt } from '../../sim/bear/floe.ts';
import type { BearKey } from '../../sim/bear/params.ts';
import { blend, sea, type Frame, type Setup } from '../../sim/bear/sea.ts';
import { BEAR_RATE } from '../../sim/bear/time.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import type { Demo, Panel, Variant } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { scenePanel, type SceneSpec } from './scene.ts';

export interface BearVariant<Key extends string> extends Pick<Variant<Key, Frame>, 'fault'> {
  caption?: string;
  /** What differs from the figure's setup. */
  setup?(values: Values<Key>): Partial<Setup>;
  /** For a figure that is not a plain bear among floes. */
  simulation?(setup: Setup, values: Values<Key>): Simulation<unknown, Frame>;
}

export interface BearSpec<Key extends string> extends Omit<
  Demo<Key, Frame>,
  'variants' | 'panels' | 'playable' | 'blend'
> {
  setup(values: Values<Key>): Setup;
  playable?: boolean;
  variants?: BearVariant<Key>[];
  scene: SceneSpec<Key>;
  charts?: Panel<Key, Frame>[];
}

/** A figure of the polar bear: one sea per variant, with any charts beneath. */
export function bearDemo<Extra extends string = never>(
  spec: BearSpec<BearKey | NoInfer<Extra>>,
): Demo<BearKey | Extra, Frame> {
  const { setup, variants = [{}], scene, charts = [], ...shared } = spec;
  const compared = variants.some(({ fault }) => fault);
  const lanes = variants.map((variant) => ({
    ...variant,
    setup: memo((values: Values<BearKey | Extra>) => ({ ...setup(values), ...variant.setup?.(values) })),
  }));
  const across = scene.sideBySide ? (lanes.length as 2 | 3) : 1;
  return {
    ticksPerSecond: BEAR_RATE,
    playable: true,
    verbs: { move: 'slower, faster', jump: 'hold to charge' },
    blend,
    ...shared,
    variants: lanes.map(({ fault, setup, simulation = sea }) => ({
      fault,
      simulation: (values) => simulation(setup(values), values),
      invariant: staysOutOfTheIce,
    })),
    panels: [
      ...lanes.map(({ caption, fault, setup }, index) =>
        scenePanel(scene, index, setup, {
          across,
          caption,
          verdict: compared ? (fault ? 'broken' : 'fixed') : undefined,
        }),
      ),
      ...charts,
    ],
  };
}

const staysOutOfTheIce = ({ x, y, fate, near }: Frame): boolean =>
  fate !== undefined || near.every(({ floe }) => !overlaps(x, floe) || y >= surfaceAt(floe, x));
