import type { Samples } from './kit/game.ts';

// Apart from the registry, so that browsers never get these.
const modules = import.meta.glob<Samples>('./*/samples.ts', { import: 'default' });

export async function loadSamples(slug: string): Promise<Samples> {
  const load = modules[`./${slug}/samples.ts`];
  if (!load) throw new Error(`Game "${slug}" has no src/games/${slug}/samples.ts.`);
  return load();
}
