import type { Game } from './kit/game.ts';

// A game's slug is its folder's name.
const modules = import.meta.glob<Game>(['./*/game.ts', '!./kit/*'], { import: 'default' });

export const gameSlugs = (): string[] =>
  Object.keys(modules).map((path) => path.slice(2, -'/game.ts'.length));

export async function loadGame(slug: string): Promise<Game> {
  const load = modules[`./${slug}/game.ts`];
  if (!load) throw new Error(`Unknown game "${slug}": there is no src/games/${slug}/game.ts.`);
  return load();
}
