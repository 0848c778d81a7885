import { loadDemo } from '../../demos/registry.ts';
import type { Shape, Window } from '../../draw/shapes.ts';
import { gameSlugs } from '../../games/registry.ts';
import { at } from '../../sim/core/at.ts';
import { posterOf } from '../figure/poster.ts';
import { gamePoster } from '../game/model.ts';

/** The picture that stands for a game, or for a demo: the first panel of its poster. */
export async function coverOf(name: string): Promise<{ shapes: Shape[]; window: Window }> {
  return gameSlugs().includes(name) ? gamePoster(name) : at(posterOf(await loadDemo(name)), 0);
}
