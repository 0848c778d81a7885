import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { budgetProblems, weigh } from './budgets.ts';
import { readBuiltSite } from './built-site.ts';
import { referenceProblems } from './check-references.ts';
import { collectRegions, type Region } from './regions.ts';
import { withScriptAddresses } from './scripts.ts';

async function indexForSearch(folder: string): Promise<string[]> {
  const { index, errors } = await pagefind.createIndex();
  const added = await index?.addDirectory({ path: folder });
  const written = await index?.writeFiles({ outputPath: join(folder, 'pagefind') });
  await pagefind.close();
  return [errors, added?.errors ?? [], written?.errors ?? []].flat();
}

function sourceRegions(): Map<string, Region> {
  const files = globSync('src/{sim,demos}/**/*.ts', { exclude: ['**/*.test.ts'] });
  return collectRegions(Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])));
}

/** After the build: indexes the pages for search, points the figures at their scripts, and fails on a dead reference or a broken byte budget. */
export function finishSite(): AstroIntegration {
  let base = '/';
  return {
    name: 'finish-site',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base;
      },
      'astro:build:done': async ({ dir, logger }) => {
        const folder = fileURLToPath(dir);
        const problems = await indexForSearch(folder);
        const plain = readBuiltSite(folder, base);
        for (const page of plain.pages)
          writeFileSync(join(folder, page.path), withScriptAddresses(plain, page));
        const site = readBuiltSite(folder, base);
        problems.push(...referenceProblems(site, sourceRegions()));
        for (const page of site.pages) {
          const weights = weigh(site, page);
          if (!weights) continue;
          logger.info(
            `${page.path}: ${Object.entries(weights)
              .map(([name, bytes]) => `${name} ${(bytes / 1000).toFixed(1)} kB`)
              .join(', ')}`,
          );
          problems.push(...budgetProblems(page, weights));
        }
        if (problems.length > 0) throw new Error(problems.join('\n'));
      },
    },
  };
}
