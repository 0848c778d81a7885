// All that a spatial game needs beyond the shell. No other game loads it.
import type { Game } from '../../games/kit/game.ts';
import type { GameState } from '../game/game-state.svelte.ts';
import { TeamControls } from './team-controls.ts';

export { SpacePainter } from './space-painter.ts';
export type { TeamControls };

export async function openControls(game: Game, stage: Element, play: GameState): Promise<TeamControls> {
  if (!game.firstPerson) return new TeamControls();
  return (await import('../look/look-tools.ts')).openLook(stage as HTMLElement, play);
}
