import type { Challenge, Demo, Readout, Results, SwitchTable, Verbs } from '../../demos/kit/demo.ts';
import { memo } from '../../demos/kit/memo.ts';
import { predictionKey, Take } from '../../demos/kit/take.ts';
import { defaultsOf, type Param, type Values } from '../../sim/core/params.ts';

export interface ReadoutModel extends Pick<Readout, 'key' | 'label' | 'unit' | 'colour' | 'whole'> {
  predictionKey?: string;
}

/** All that the shell needs to draw itself before the demo's code arrives. It travels in the page as JSON. */
export interface FigureModel {
  /** Unique in the page. */
  id: string;
  demo: string;
  title: string;
  description: string;
  playable: boolean;
  verbs: Verbs;
  ticksPerSecond: number;
  sliders: (Param & { key: string })[];
  switches?: SwitchTable;
  readouts: ReadoutModel[];
  challenges: Challenge['text'][];
  /** The article's game, and the sliders that it shares. */
  game?: { path: string; keys: string[] };
  /** The outcomes of the demo's survey at the defaults, as ones and zeros. */
  survey?: string;
  values: Values;
  results: Results;
  tick: number;
  length: number;
}

const MAX_SLIDERS = 4;

/** The script at the default values, which a page may ask for many times. */
export const defaultTake = memo((demo: Demo) => new Take(demo, defaultsOf(demo.params)));

export const defaultSurvey = memo(({ survey, params }: Demo) =>
  Array.from({ length: survey?.size ?? 0 }, (_, index) => survey?.run(defaultsOf(params), index)),
);

export const posterTick = ({ demo, run }: Take): number => Math.round(demo.poster * run.length);

export function figureModel(id: string, demoId: string, demo: Demo): FigureModel {
  const { title, description, playable, switches, verbs = { move: 'roll', jump: 'jump' } } = demo;
  if (demo.sliders.length > MAX_SLIDERS)
    throw new Error(`Demo "${demoId}" has more than ${MAX_SLIDERS} sliders.`);
  const paramOf = (key: string): Param & { key: string } => {
    const param = demo.params[key];
    if (!param) throw new Error(`Demo "${demoId}" has a control for an unknown parameter, "${key}".`);
    return { ...param, key };
  };
  const sliders = demo.sliders.map(paramOf);
  const controlled = [...sliders, ...(switches?.rows.flatMap(({ keys }) => keys.map(paramOf)) ?? [])];
  const take = defaultTake(demo);
  return {
    id,
    demo: demoId,
    title,
    description,
    playable,
    verbs,
    ticksPerSecond: take.ticksPerSecond,
    sliders,
    switches,
    readouts: demo.readouts
      .filter(({ hidden }) => !hidden)
      .map(({ key, label, unit, colour, whole, predict }) => ({
        key,
        label,
        unit,
        colour,
        whole,
        predictionKey: predict && predictionKey(key),
      })),
    challenges: demo.challenges?.map(({ text }) => text) ?? [],
    values: Object.fromEntries(controlled.map((param) => [param.key, param.default])),
    survey: demo.survey && defaultSurvey(demo).map(Number).join(''),
    results: take.results(),
    tick: posterTick(take),
    length: take.run.length,
  };
}
