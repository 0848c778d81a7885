import { predictionKey } from '../../demos/kit/take.ts';
import { loadDemo } from '../../demos/registry.ts';
import type { Quantity } from '../../sim/core/params.ts';
import { termValue } from '../figure/live-terms.ts';
import { defaultTake } from '../figure/model.ts';

export interface NamedQuantity extends Quantity {
  figure: string;
  key: string;
  /** At the figure's default values. */
  value: string;
}

/** A figure's parameter, readout or prediction, for the prose or an equation to quote. */
export async function findQuantity(figure: string, key: string): Promise<NamedQuantity> {
  const demo = await loadDemo(figure);
  const take = defaultTake(demo);
  const results = take.results();
  const quantity =
    demo.params[key] ?? demo.readouts.find((one) => key === one.key || key === predictionKey(one.key));
  const value = termValue(demo, take.values, results, key);
  if (!quantity || value === undefined) {
    const known = Object.keys({ ...take.values, ...results }).join(', ');
    throw new Error(`Unknown parameter or readout "${key}" in figure "${figure}". It has: ${known}.`);
  }
  if (typeof results[key] === 'string')
    throw new Error(`"${figure}.${key}" is not a number at the defaults: ${results[key]}.`);
  return { ...quantity, figure, key, value };
}

/** From "figure.key". */
export function findQuantityByName(name: string): Promise<NamedQuantity> {
  const [figure = '', key = ''] = name.split('.');
  return findQuantity(figure, key);
}
