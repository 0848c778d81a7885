import type { Demo, Results } from '../../demos/kit/demo.ts';
import { formatSetting } from '../../formats/numbers.ts';
import type { Values } from '../../sim/core/params.ts';
import { formatNumber } from './results.ts';

/** The number that an equation or a sentence shows for a key. Undefined if the figure has no such key. */
export function termValue(demo: Demo, values: Values, results: Results, key: string): string | undefined {
  const value = values[key];
  if (value !== undefined) return formatSetting(value);
  const result = results[key];
  if (typeof result !== 'number') return result && '?';
  return formatNumber(result, demo.readouts.find((readout) => readout.key === key)?.whole);
}

/** Updates the equation terms and prose values, anywhere in the page, that name this figure. */
export function showLiveTerms(figure: string, demo: Demo, values: Values, results: Results): void {
  for (const term of document.querySelectorAll<HTMLElement>(`[data-figure="${figure}"][data-key]`)) {
    const text = termValue(demo, values, results, term.dataset.key ?? '');
    // KaTeX nests its text in spans that carry the font.
    const holder = term.querySelector('span:not(:has(span))') ?? term;
    if (text !== undefined && holder.textContent !== text) holder.textContent = text;
  }
}
