import type { Demo } from '../../demos/kit/demo.ts';

/** The build writes each demo's address on its figure. The development server has only the registry. */
export async function loadDemoOf({ dataset }: HTMLElement): Promise<Demo> {
  if (dataset.script) return ((await import(/* @vite-ignore */ dataset.script)) as { default: Demo }).default;
  const { loadDemo } = await import('../../demos/registry.ts');
  return loadDemo(dataset.demo ?? '');
}
