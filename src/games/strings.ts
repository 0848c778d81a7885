// Every word that the games show. "{name}" is filled in by `fill`.
import type { Action } from '../sim/core/input.ts';

export interface GameStrings {
  title: string;
  /** One line, for the title card. */
  tagline: string;
  /** For the game's page and for those who cannot see the stage. */
  description: string;
  courses: Record<string, string>;
  actions: Partial<Record<Action, string>>;
  /** The heading of the results, when the run counts and when it does not. */
  counted: string;
  lost: string;
  /** What the x-ray shows, by the slug of the article that explains it. */
  xray: Record<string, string>;
}

export const SHELL = {
  start: 'Start',
  resume: 'Resume',
  play: 'Play',
  pause: 'Pause',
  paused: 'Paused',
  retry: 'Retry',
  next: 'Next level',
  again: 'Play again',
  levels: 'Levels',
  keys: 'Keys',
  back: 'Back',
  watch: 'Watch',
  race: 'Race ghost',
  raceBest: 'Race your best',
  replay: 'Replay',
  copyLink: 'Copy link',
  openFile: 'Open a file',
  sound: 'Sound',
  xray: 'X-ray',
  xrayShows: 'Explained in:',
  fullScreen: 'Full screen',
  keyHelp: 'Enter starts. R retries, and Escape pauses.',
  best: 'Best: {score}',
  newBest: 'A new best!',
  earlierBest: '{score}, earlier rules',
  allFinished: 'You have finished every level.',
  sharedRun: 'A shared run',
  earlierRules:
    'This run was made with earlier rules, or has been edited, and plays differently now. It recorded {score}.',
  tuned: 'Playing with your tuning, so results are not saved: {values}.',
  untune: 'Use the defaults',
  notSaving: 'This browser is not saving, so results last only until you leave the page.',
  pressKey: 'Press a key…',
  keyTaken: 'That key is kept for something else. Choose another.',
  resetKeys: 'Default keys',
  arrowsWork: 'The arrow keys always work.',
  failed: 'This game could not run, so here is a still of it.',
  needsScript: 'The game needs JavaScript.',
};

export const GAMES: Record<string, GameStrings> = {};

export function stringsOf(slug: string): GameStrings {
  const strings = GAMES[slug];
  if (!strings) throw new Error(`Game "${slug}" has no entry in src/games/strings.ts.`);
  return strings;
}

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
