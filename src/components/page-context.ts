// What build-time components know about the page that they are in.

interface Page {
  locals: App.Locals;
  url: URL;
}

/** Runs the work, and names the page's source file in any error, so that the author knows where to look. */
export async function inPage<Result>(
  { locals, url }: Page,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${locals.sourceFile ?? url.pathname}: ${(cause as Error).message}`, { cause });
  }
}

/** The name itself the first time, then name-2 and so on. */
export function uniqueId({ locals }: Page, name: string): string {
  const uses = (locals.idUses ??= new Map<string, number>());
  const use = (uses.get(name) ?? 0) + 1;
  uses.set(name, use);
  return use === 1 ? name : `${name}-${use}`;
}

/** A path from the site's root, under the base that the site is served from. */
export const sitePath = (path: string): string => import.meta.env.BASE_URL.replace(/\/$/, '') + path;

export const gamePath = (slug: string): string => sitePath(`/games/${slug}/`);
