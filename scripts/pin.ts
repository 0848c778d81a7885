// Rewrites each demo's `revision`, and each game's revisions.ts, to the hash of its present behaviour.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import type { Demo } from '../src/demos/kit/demo.ts';
import { revisionOf } from '../src/demos/kit/revision.ts';
import type { Game, Samples } from '../src/games/kit/game.ts';
import { revisionsOf } from '../src/games/kit/revision.ts';

const load = async <Export>(file: string): Promise<Export> =>
  ((await import(pathToFileURL(file).href)) as { default: Export }).default;

for (const file of globSync('src/demos/*/*.ts', { exclude: ['src/demos/*kit/*', '**/*.test.ts'] })) {
  const demo = await load<Demo>(file);
  const revision = revisionOf(demo);
  if (revision === demo.revision) continue;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/revision: '\w*'/, `revision: '${revision}'`));
  console.log(`${file}: ${demo.revision || 'new'} → ${revision}`);
}

for (const folder of globSync('src/games/*/', { exclude: ['src/games/kit', '**/*.ts'] })) {
  const game = await load<Game>(`${folder}/game.ts`);
  const revisions = JSON.stringify(revisionsOf(game, await load<Samples>(`${folder}/samples.ts`)), null, 1);
  if (revisions === JSON.stringify(game.revisions, null, 1)) continue;
  const filepath = `${folder}/revisions.ts`;
  const source = `// Written by \`npm run pin\`.\nexport default ${revisions};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`${filepath}: rewritten`);
}
