import { resolve } from 'node:path';
import { build } from 'rolldown';

/**
 * Bundles a private matter-js with portable sin and cos. Doing it ahead of time, not in a Vite plug-in,
 * gives posters, tests and browsers the very same engine.
 */
export async function bundleMatter(file: string): Promise<void> {
  const math = resolve('src/sim/core/math.ts');
  await build({
    input: 'src/sim/core/matter/engine.entry.js',
    transform: { inject: { 'Math.sin': [math, 'sin'], 'Math.cos': [math, 'cos'] } },
    output: { file, format: 'esm', comments: false },
  });
}
