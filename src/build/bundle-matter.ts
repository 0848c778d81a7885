import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const ADAPTER = 'src/sim/core/matter';

/**
 * Emptied although the engine calls them. We have our own collision test and pair ids, and no events or
 * compound bodies. Only circles turn, and a circle's vertices are just its upright bounding box.
 */
const EMPTIED = new Set([
  'Axes.rotate',
  'Collision.collides',
  'Events.trigger',
  'Pair.id',
  'Vector.rotateAbout',
  'Vertices.rotate',
]);

const COMMENT = /\/\*[\s\S]*?\*\/|^ *\/\/.*/gm;
const METHOD = /^ {4}(?:var )?(\w+\.\w+|_\w+) = function\b[\s\S]*?^ {4}\};?/gm;
/** Unused fields go too. Left in, they share a V8 shape with the benchmark's stock engine, which slows ours. */
const FIELD = /^ {4}(\w+\._\w+) = (?!function).*;$/gm;
const MENTION = /\b[A-Z]\w+\.\w+|\b_\w+(?=\()/g;

/** Rolldown leaves its CommonJS helpers at the top, though nothing calls them. */
const UNUSED_RUNTIME = /^\/\/ \S*rolldown\/runtime[\s\S]*?(?=^\/\/ )/m;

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
    if (!EMPTIED.has(name)) for (const next of bodies.get(name)?.match(MENTION) ?? []) used.add(next);
  }
  return used;
}

/** Its modules all have one shape. As ES modules they need no wrappers, and unused ones drop out. */
const toEsm = (code: string): string =>
  code
    .replace(/^var (\w+) = require\(('.+')\);?/gm, 'import $1 from $2;')
    .replace(/^module\.exports = /m, 'export default ');

/**
 * Bundles a private matter-js with only the functions that the adapter reaches, none of which uses trigonometry.
 * Doing it ahead of time, not in a Vite plug-in, gives posters, tests and browsers the very same engine.
 */
export async function bundleMatter(file: string): Promise<void> {
  const used = methodsInUse();
  const trim = (method: string, name: string): string =>
    !used.has(name) ? '' : EMPTIED.has(name) ? `${name} = function() {};` : method;
  await build({
    input: `${ADAPTER}/engine.entry.js`,
    plugins: [
      {
        name: 'trim-matter',
        transform: (code) => toEsm(code.replace(COMMENT, '').replace(METHOD, trim).replace(FIELD, trim)),
      },
    ],
    output: { file, format: 'esm', comments: false },
  });
  writeFileSync(file, readFileSync(file, 'utf8').replace(UNUSED_RUNTIME, ''));
}
