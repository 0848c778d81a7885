import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';

const ADAPTER = 'src/sim/core/matter';

/** Emptied although the engine calls them: we have our own collision test, and no constraints. */
const EMPTIED = new Set([
  'Collision.collides',
  'Constraint.preSolveAll',
  'Constraint.solveAll',
  'Constraint.postSolveAll',
]);

/** Named by the engine only on paths that we never take. Each is kept if the adapter names it. */
const UNREACHED =
  /^(Body\.(setCentre|setAngle|setSpeed|setAngularSpeed|setDensity|setPosition|_totalProperties)|Vector\.rotateAbout|Common\.warn.*|Vertices\.(hull|clockwiseSort))$/;

const COMMENT = /\/\*[\s\S]*?\*\//g;
const METHOD = /^ {4}(\w+\.\w+) = function\b[\s\S]*?^ {4}\};?/gm;
const MENTION = /\b[A-Z]\w+\.\w+/g;

const readAll = (pattern: string): string =>
  globSync(pattern)
    .map((file) => readFileSync(file, 'utf8').replace(COMMENT, ''))
    .join('\n');

/** matter-js hangs its functions on objects, where a bundler cannot see which are unused. This follows the names. */
function methodsInUse(): Set<string> {
  const engine = readAll('node_modules/matter-js/src/{body,collision,constraint,core,geometry}/*.js');
  const bodies = new Map([...engine.matchAll(METHOD)].map(([body, name]) => [name, body]));
  const calledOnLoad = engine.replace(METHOD, '').match(/\b[A-Z]\w+\.\w+(?=\()/g) ?? [];
  const used = new Set([...calledOnLoad, ...(readAll(`${ADAPTER}/*.ts`).match(MENTION) ?? [])]);
  for (const name of used) {
    if (!EMPTIED.has(name))
      for (const next of bodies.get(name)?.match(MENTION) ?? []) if (!UNREACHED.test(next)) used.add(next);
  }
  return used;
}

/**
 * Bundles a private matter-js, with portable sin and cos and only the functions that the adapter reaches. Doing it
 * ahead of time, not in a Vite plug-in, gives posters, tests and browsers the very same engine.
 */
export async function bundleMatter(file: string): Promise<void> {
  const math = resolve('src/sim/core/math.ts');
  const used = methodsInUse();
  const trim = (method: string, name: string): string =>
    !used.has(name) ? '' : EMPTIED.has(name) ? `${name} = function() {};` : method;
  await build({
    input: `${ADAPTER}/engine.entry.js`,
    plugins: [{ name: 'trim-matter', transform: (code) => code.replace(COMMENT, '').replace(METHOD, trim) }],
    transform: { inject: { 'Math.sin': [math, 'sin'], 'Math.cos': [math, 'cos'] } },
    output: { file, format: 'esm', comments: false },
  });
}
