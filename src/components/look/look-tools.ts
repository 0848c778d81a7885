// All that a first-person game needs beyond a spatial one. No other game loads it.
import { comfortOf } from '../../games/kit/comfort.ts';
import type { GameState } from '../game/game-state.svelte.ts';
import { LookControls } from './look-controls.ts';
import { lookByPointer } from './pointer-look.ts';

export function openLook(stage: HTMLElement, play: GameState): LookControls {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const controls = new LookControls(() => comfortOf(play.records.settings.comfort, reducedMotion.matches));
  lookByPointer(stage, controls, () => play.pause());
  return controls;
}
