// The page's one WebGL context. Every lit panel draws with it in turn, so a page may have any number of them.
import type { LitPainter } from '../../draw/space/lit.ts';

export interface WebGl {
  painter: LitPainter;
  context: WebGL2RenderingContext;
}

async function open(): Promise<WebGl | undefined> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true });
  if (!context) return undefined;
  const { LitPainter } = await import('../../draw/space/lit.ts');
  return { painter: new LitPainter(canvas, context), context };
}

let opened: Promise<WebGl | undefined> | undefined;

/** Undefined if the browser has none or refuses it, or the painter does not load. */
export const webGl = (): Promise<WebGl | undefined> => (opened ??= open().catch(() => undefined));
