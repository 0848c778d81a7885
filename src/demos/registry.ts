import type { Demo } from './kit/demo.ts';

// A demo's id is its file name. Each loads on demand, as a chunk of its own.
const modules = import.meta.glob<{ default: Demo }>(['./*/*.ts', '!./kit/*', '!./*-kit/*', '!**/*.test.ts']);

const loaders = new Map(
  Object.entries(modules).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]),
);

export const demoIds = (): string[] => [...loaders.keys()];

export async function loadDemo(id: string): Promise<Demo> {
  const load = loaders.get(id);
  if (!load) throw new Error(`Unknown demo "${id}": there is no src/demos/<article>/${id}.ts.`);
  return (await load()).default;
}
