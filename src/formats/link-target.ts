export const LINK_PREFIX = '#run=';

/** The id of the figure that an address's fragment is meant for. Undefined if it is an ordinary anchor. */
export function linkTarget(fragment: string): string | undefined {
  return fragment.startsWith(LINK_PREFIX)
    ? /^[\w-]*/.exec(fragment.slice(LINK_PREFIX.length))?.[0]
    : undefined;
}

/** A figure's id in the page, apart from any heading of the same name. */
export const figureAnchor = (id: string): string => `figure-${id}`;
