interface Section {
  title: string;
  url: string;
  /** Escaped by Pagefind, with its matches in <mark>. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  /** Null when a later search has overtaken this one. */
  debouncedSearch(query: string, options: object, ms: number): Promise<{ results: Hit[] } | null>;
}

interface Hit {
  data(): Promise<{ meta: { title: string }; sub_results: Section[] }>;
}

const SECTIONS_PER_PAGE = 4;
const TYPING_PAUSE_MS = 60;

function item(page: string, { title, url, excerpt }: Section): HTMLElement {
  const link = Object.assign(document.createElement('a'), {
    href: url,
    textContent: title === page ? page : `${page}: ${title}`,
  });
  const row = document.createElement('li');
  row.append(link, Object.assign(document.createElement('p'), { innerHTML: excerpt }));
  return row;
}

async function find(query: string): Promise<HTMLElement[] | undefined> {
  const address = `${import.meta.env.BASE_URL}pagefind/pagefind.js`;
  const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
  const found = await pagefind.debouncedSearch(query, {}, TYPING_PAUSE_MS);
  if (!found) return undefined;
  const pages = await Promise.all(found.results.map((hit) => hit.data()));
  return pages.flatMap(({ meta, sub_results: sections }) =>
    sections
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, SECTIONS_PER_PAGE)
      .map((section) => item(meta.title, section)),
  );
}

export function startSearch(form: HTMLFormElement): void {
  const field = form.querySelector('input') as HTMLInputElement;
  const status = form.querySelector('[role=status]') as Element;
  const list = form.querySelector('ol') as Element;

  async function search(): Promise<void> {
    const query = field.value.trim();
    history.replaceState(null, '', query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
    try {
      const rows = query ? await find(query) : [];
      if (!rows || query !== field.value.trim()) return;
      list.replaceChildren(...rows);
      status.textContent =
        query && `${rows.length || 'No'} ${rows.length === 1 ? 'section' : 'sections'} for “${query}”`;
    } catch {
      status.textContent = 'The search index could not be loaded. Reload the page to try again.';
    }
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  field.addEventListener('input', search);
  field.value ||= new URLSearchParams(location.search).get('q') ?? '';
  void search();
}
