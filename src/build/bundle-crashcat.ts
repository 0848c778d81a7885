import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';

/** Emptied although the engine names them: we cast no rays or shapes, and have no continuous collision. */
const CASTS = /^(function (?:gjkCastRay|gjkCastShape|castRayVs\w+|castConvexVs\w+))\([\s\S]*?^\}/gm;
const NAMESPACE = /__exportAll\(\{[^}]*\}\)/g;
const MEMBER = /^\t(\w+): \(\) => .*\n/gm;

/** The engine's namespaces are objects, where a bundler cannot see which members are unused. */
function trim(code: string, id: string): string | undefined {
  if (!id.endsWith('crashcat/dist/index.js')) return undefined;
  const adapter = readFileSync('src/sim/core/crashcat/world.ts', 'utf8');
  const keep = (member: string, name: string): string =>
    new RegExp(`\\.${name}\\b`).test(adapter) ? member : '';
  return code
    .replace(NAMESPACE, (namespace) => namespace.replace(MEMBER, keep))
    .replace(CASTS, '$1() { throw new Error("This copy of crashcat has no casts."); }');
}

/** Bundles a private crashcat with portable trigonometry, for the same reason as `bundleMatter`. */
export async function bundleCrashcat(file: string): Promise<void> {
  const from = (path: string, ...names: string[]): [string, [string, string]][] =>
    names.map((name) => [`Math.${name}`, [resolve('src/sim/core', path), name]]);
  await build({
    input: 'src/sim/core/crashcat/engine.entry.js',
    plugins: [{ name: 'trim-crashcat', transform: trim }],
    transform: {
      inject: Object.fromEntries([
        ...from('math.ts', 'sin', 'cos'),
        ...from('space/angles.ts', 'acos', 'atan', 'atan2'),
      ]),
    },
    output: { file, format: 'esm', comments: false },
  });
}
