import { figureAnchor } from '../formats/link-target.ts';
import { resolveAddress, type BuiltPage, type BuiltSite } from './built-site.ts';
import type { Region } from './regions.ts';

function deadLinks(site: BuiltSite, page: BuiltPage): string[] {
  return page.document.querySelectorAll('[href], [src]').flatMap((element) => {
    const address = element.getAttribute('href') ?? element.getAttribute('src') ?? '';
    const target = resolveAddress(site, page.path, address);
    if (!target) return [];
    if (!site.files.has(target.path)) return `dead link "${address}": there is no such page or file`;
    const { document } = site.pages.find(({ path }) => path === target.path) ?? {};
    const lost = target.anchor !== '' && document && !document.getElementById(target.anchor);
    return lost ? `dead link "${address}": that page has no "#${target.anchor}"` : [];
  });
}

function strayTerms({ document }: BuiltPage): string[] {
  const figures = new Set(
    document.querySelectorAll('[data-figure]').map((term) => term.getAttribute('data-figure')),
  );
  return [...figures]
    .filter((id) => !document.querySelector(`#${figureAnchor(id ?? '')}`))
    .map((id) => `a live value names figure "${id}", which is not on the page`);
}

function repeatedIds({ document }: BuiltPage): string[] {
  const elements = Map.groupBy(document.querySelectorAll('[id]'), ({ id }) => id);
  return [...elements]
    .filter(([, { length }]) => length > 1)
    .map(([id]) => `two elements have the id "${id}"`);
}

export function referenceProblems(site: BuiltSite, regions: Map<string, Region>): string[] {
  const shown = new Set(
    site.pages.flatMap(({ document }) =>
      document.querySelectorAll('[data-listing]').map((one) => one.getAttribute('data-listing')),
    ),
  );
  return [
    ...site.pages.flatMap((page) =>
      [...deadLinks(site, page), ...strayTerms(page), ...repeatedIds(page)].map(
        (cause) => `${page.source}: ${cause}`,
      ),
    ),
    ...[...regions]
      .filter(([name]) => !shown.has(name))
      .map(([name, { file }]) => `${file}: no article lists region "${name}"`),
  ];
}
