import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'rolldown';
import { dropUnusedMethods } from './unused-methods.ts';

/** The shaders that a plain Lambert material and its shadow are made of. Every other is for a feature we never turn on. */
const SHADERS = new RegExp(
  `^(${[
    'meshlambert',
    'depth',
    'common',
    'packing',
    'begin_?(vertex|normal_vertex)',
    'color(space)?_\\w+',
    'default(normal)?_\\w+',
    'lights_(lambert_\\w+|pars_begin|fragment_\\w+)',
    'normal_\\w+',
    '(opaque|specularmap|premultiplied_alpha)_fragment',
    '(project|worldpos)_vertex',
    'shadowmap_\\w+',
    'bsdfs',
  ].join('|')})\\.glsl\\.js$`,
);

const idle = (name: string, ...methods: string[]): string =>
  `export class ${name} { ${methods.map((method) => `${method}() {}`).join(' ')} }`;

/** The renderer imports these whether or not a scene needs them, so a bundler cannot drop them. */
const STAND_INS: Record<string, string | undefined> = {
  'WebXRManager.js': `export class WebXRManager { enabled = false; getEnvironmentBlendMode() {} addEventListener() {} removeEventListener() {} dispose() {} }`,
  'WebGLEnvironments.js': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'WebGLMorphtargets.js': idle('WebGLMorphtargets'),
  'WebGLOutput.js': idle('WebGLOutput'),
  'WebGLUniformsGroups.js': idle('WebGLUniformsGroups', 'dispose'),
  'BackgroundBlurGenerator.js': idle('BackgroundBlurGenerator', 'dispose'),
  'DFGLUTData.js': 'export function getDFGLUT() {}',
};

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;

function trim(code: string, id: string): string | undefined {
  const name = basename(id);
  if (!name.endsWith('.glsl.js')) return STAND_INS[name];
  return SHADERS.test(name)
    ? code.replace(COMMENT, '').replace(/\s*\n\s*/g, '\n')
    : code.replace(/`[^`]*`/g, "''");
}

/** Bundles a private three.js that can draw what `src/draw/space/lit.ts` asks for, and little else. */
export async function bundleThree(file: string): Promise<void> {
  const painter = readFileSync('src/draw/space/lit.ts', 'utf8');
  await build({
    input: 'src/draw/space/three.entry.js',
    plugins: [
      { name: 'trim-three', transform: trim, renderChunk: (code) => dropUnusedMethods(code, painter) },
    ],
    output: { file, format: 'esm', comments: false },
  });
}
