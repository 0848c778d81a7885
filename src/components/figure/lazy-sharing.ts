import type { FigureState } from './figure-state.svelte.ts';
import type * as Sharing from './sharing.ts';

/** Most readers never share a figure, so that code loads on demand. With nothing to do, this only fetches it. */
export async function withSharing(
  figure: FigureState,
  use?: (sharing: typeof Sharing) => unknown,
): Promise<void> {
  const sharing = await import('./sharing.ts').catch(() => undefined);
  if (sharing) await use?.(sharing);
  else if (use) figure.say('The code for links and files did not load. Reload the page to try again.');
}
