// Rewrites each demo's `revision` to the hash of its present behaviour.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Demo } from '../src/demos/kit/demo.ts';
import { revisionOf } from '../src/demos/kit/revision.ts';

for (const file of globSync('src/demos/*/*.ts', { exclude: ['src/demos/*kit/*', '**/*.test.ts'] })) {
  const { default: demo } = (await import(pathToFileURL(file).href)) as { default: Demo };
  const revision = revisionOf(demo);
  if (revision === demo.revision) continue;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/revision: '\w*'/, `revision: '${revision}'`));
  console.log(`${file}: ${demo.revision || 'new'} → ${revision}`);
}
