import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { HTMLElement } from 'node-html-parser';
import { resolveAddress, type BuiltPage, type BuiltSite } from './built-site.ts';

/** Bytes, after gzip. */
export const BUDGETS = {
  firstFigure: 20_000,
  scriptForFigure: 60_000,
  wholePage: 200_000,
};

export type Weights = typeof BUDGETS;

const gzipped = (content: string | Buffer): number => gzipSync(content).length;

const STATIC_IMPORT = /(?:from|import)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;
const CSS_URL = /url\(["']?([^)"']+\.woff2)/g;

/** The files, and all that they import without being asked. */
function withImports(site: BuiltSite, paths: string[]): Set<string> {
  const found = new Set(paths);
  for (const path of found) {
    for (const [, next = ''] of site.read(path).toString().matchAll(STATIC_IMPORT))
      found.add(posix.join(posix.dirname(path), next));
  }
  return found;
}

/** Undefined for a page with no figure. Every font that the styles name is counted, used or not. */
export function weigh(site: BuiltSite, page: BuiltPage): Weights | undefined {
  const figures = page.document.querySelectorAll('figure[data-demo]');
  if (!figures[0]) return undefined;
  const local = (from: string, address = ''): string[] =>
    [resolveAddress(site, from, address)?.path ?? []].flat();
  const addresses = (selector: string, name: string): string[] =>
    page.document
      .querySelectorAll(selector)
      .flatMap((element) => local(page.path, element.getAttribute(name)));
  const size = (paths: Iterable<string>): number =>
    [...new Set(paths)].reduce((sum, path) => sum + gzipped(site.read(path)), 0);

  const styles = addresses('link[rel=stylesheet]', 'href');
  const fonts = styles.flatMap((path) =>
    [...site.read(path).toString().matchAll(CSS_URL)].flatMap(([, url]) => local(path, url)),
  );
  const scriptsOf = (figure: HTMLElement): string[] => [
    ...addresses('script[src]', 'src'),
    ...['component-url', 'renderer-url'].flatMap((name) =>
      local(page.path, figure.closest('astro-island')?.getAttribute(name)),
    ),
    demoChunk(site, figure.getAttribute('data-demo') ?? ''),
  ];
  const inline = gzipped(
    page.document
      .querySelectorAll('script:not([src])')
      .map(({ rawText }) => rawText)
      .join(''),
  );
  const [, stageEnd = 0] = figures[0].querySelector('[data-stage]')?.range ?? [];

  return {
    firstFigure: size(styles) + gzipped(page.html.slice(0, stageEnd)),
    scriptForFigure:
      inline + Math.max(...figures.map((figure) => size(withImports(site, scriptsOf(figure))))),
    wholePage:
      gzipped(page.html) +
      size([
        ...styles,
        ...fonts,
        ...withImports(site, figures.flatMap(scriptsOf)),
        ...addresses('link[rel=icon]', 'href'),
      ]),
  };
}

function demoChunk({ files }: BuiltSite, id: string): string {
  const chunk = [...files].find((path) => path.startsWith(`_astro/${id}.`) && path.endsWith('.js'));
  if (!chunk) throw new Error(`Demo "${id}" has no script of its own in the build, so it cannot be weighed.`);
  return chunk;
}

export function budgetProblems(source: string, weights: Weights): string[] {
  return (Object.keys(BUDGETS) as (keyof Weights)[])
    .filter((name) => weights[name] > BUDGETS[name])
    .map((name) => `${source}: ${name} is ${weights[name]} bytes, over its budget of ${BUDGETS[name]}`);
}
