// Every word that the games show. "{name}" is filled in by `fill`.
import type { TeamAction } from '../sim/core/team-input.ts';

export interface GameStrings {
  title: string;
  /** One line, for the title card. */
  tagline: string;
  /** For the game's page and for those who cannot see the stage. */
  description: string;
  courses: Record<string, string>;
  actions: Partial<Record<TeamAction, string>>;
  /** For a game with many keys: how to group them in the line under the stage. */
  keyGroups?: [name: string, ...actions: TeamAction[]][];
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
  comfort: 'Comfort',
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
  tuned: 'Playing with your tuning, so results are not saved and a level may be impossible: {values}.',
  untune: 'Use the defaults',
  notSaving: 'This browser is not saving, so results last only until you leave the page.',
  pressKey: 'Press a key…',
  keyTaken: 'That key is kept for something else. Choose another.',
  resetKeys: 'Default keys',
  arrowsWork: 'The arrow keys always work.',
  failed: 'This game could not run, so here is a still of it.',
  needsScript: 'The game needs JavaScript.',
};

export const SNOWMEN = {
  seconds: '{n} s',
  ballsLeft: '{n} spare, {time}',
  tooBig: 'Too big to fit now. Retry, and hop over the snow.',
  melted: 'The water was over its middle.',
  overgrown: 'It filled its ring, and got too big to move.',
  /** The first level needs none. */
  clues: {
    'stay-small': 'Snow sticks. Hop to stay small.',
    wade: 'Small balls melt in water.',
    wall: 'Lean on the wall as you jump.',
    'leg-up': 'A new ball leaves the old one behind.',
    'running-start': 'Keep your speed, and jump the deep end.',
    crush: 'A large ball would crack it. Mind the ring.',
    ferry: 'Lean on a ball to climb it. The head steers.',
    'three-high': 'Large, medium, small. Jump high, then lean.',
    summit: 'All together now.',
  } as Record<string, string | undefined>,
};

export const FLING = {
  twoPlayers: 'Two players',
  firstFling: 'Stand on the yellow square, and fling.',
  secondFling: 'Now you are the flung one. Land, and fling your friend across.',
  dangling: 'Press fling to be thrown up, and steer toward the lawn.',
};

export const MARBLE = {
  seconds: '{n} s',
  whichWay: 'Roll right, to the flags',
  medals: ['Gold', 'Silver', 'Bronze'],
  target: '{medal}: {time}',
  won: '{medal} medal.',
  next: '{medal} is {time}.',
};

export const ARENA = {
  lessons: {
    switch: 'Aim at the marked wall and Switch. It becomes your floor.',
    steer: 'Drag or use the arrows to look at the next one. Switch, and steer as you fall.',
    tether: 'Hold Tether on the marked platform to be pulled in, then Switch to land.',
    glow: 'In the arenas, a glow buys you time. Go and stand on it.',
  },
  endings: { time: 'Out of time', void: 'Lost to the void', passed: 'Cleared for the arenas' },
  nearVoid: 'Turn back! Look where the arrow points, and Switch.',
  clock: 'Time: {n} s',
  lasted: 'Lasted {n} s',
  lesson: '{n} of {count}',
  gained: '+{n} s',
  gauges: { clock: 'Time', tether: 'Tether', bounds: 'Void' },
  down: 'down',
};

export const GAMES: Record<string, GameStrings> = {
  snowmen: {
    title: 'Snowbody Home',
    tagline: 'Roll, grow and stack your way to the present.',
    description:
      'A puzzle platformer in ten levels. Gather snow or dodge it, leave snowballs behind, and build and steer snowmen to reach the present.',
    courses: {
      hop: '1. Hop',
      'stay-small': '2. Stay small',
      wade: '3. Wade',
      wall: '4. Up the wall',
      'leg-up': '5. Leg up',
      'running-start': '6. Running start',
      crush: '7. Nutcracker',
      ferry: '8. Ferry',
      'three-high': '9. Three high',
      summit: '10. Summit',
    },
    actions: { left: 'Left', right: 'Right', down: 'Get off', action: 'New ball', jump: 'Jump' },
    counted: 'Unwrapped!',
    lost: 'Out of snowballs',
    xray: { detectors: 'Detectors', growth: 'Growth', stacks: 'Stacks' },
  },
  'polar-bear': {
    title: 'Floe Motion',
    tagline: 'Run. Hold to crouch. Let go to leap.',
    description:
      'A polar bear runs and leaps from floe to floe, for a point each. The gaps widen, and the floes shrink, tilt and lose their snow, but there is always a way across.',
    courses: { crossing: 'The long crossing', daily: 'Today’s ice', 'far-north': 'The far north' },
    actions: { left: 'Slower', right: 'Faster', jump: 'Hold to charge' },
    counted: 'Time for a swim!',
    lost: 'Splash!',
    xray: { 'slopes-and-drag': 'Slopes and drag', 'fair-gaps': 'Fair gaps' },
  },
  fling: {
    title: 'Tethered',
    tagline: 'Two friends, one rope. Fling each other to the flag.',
    description:
      'Two balls on one rope race the clock across floating lawns. Each can run, jump, brace and fling the other along the red arrow. Alone, you steer the one with the marker, the other follows, and a fling puts you in whichever is flung. A second player joins with J, K or L, or a second pad.',
    courses: {
      leapfrog: 'Leapfrog',
      'up-and-over': 'Up and over',
      maypoles: 'Maypoles',
      'stepping-stones': 'Stepping stones',
      'hanging-gardens': 'Hanging gardens',
      'long-way-home': 'The long way home',
    },
    actions: {
      up: 'Away',
      left: 'Left',
      back: 'Near',
      right: 'Right',
      jump: 'Jump',
      action: 'Fling',
      down: 'Brace',
      swap: 'Swap',
      up2: 'Away (2)',
      left2: 'Left (2)',
      back2: 'Near (2)',
      right2: 'Right (2)',
      jump2: 'Jump (2)',
      action2: 'Fling (2)',
      down2: 'Brace (2)',
    },
    keyGroups: [
      ['Move', 'up', 'left', 'back', 'right'],
      ['Jump', 'jump'],
      ['Fling', 'action'],
      ['Brace', 'down'],
      ['Swap', 'swap'],
      [
        'Second player: move, brace, fling, jump',
        'up2',
        'left2',
        'back2',
        'right2',
        'down2',
        'action2',
        'jump2',
      ],
    ],
    counted: 'Home together',
    lost: 'Out of time',
    xray: { 'fling-math': 'Fling math' },
  },
  marble: {
    title: 'Hot Lap',
    tagline: 'One marble, one clock, lots of lava.',
    description:
      'A time trial over seven courses above lava. Roll a marble to the flags, over ramps, bridges, ferries, belts, magnets and pistons. There is no jump. A fall puts you back somewhere safe, and the clock runs on.',
    courses: {
      downhill: 'Downhill',
      tightrope: 'Tightrope',
      ferries: 'Ferries',
      treadmill: 'Treadmill',
      lodestone: 'Lodestone',
      'pop-up': 'Pop-up',
      eruption: 'Eruption',
    },
    actions: { up: 'Away', left: 'Left', back: 'Near', right: 'Right' },
    keyGroups: [['Roll', 'up', 'left', 'back', 'right']],
    counted: 'Over the line',
    lost: 'Out of time',
    xray: { 'respawn-lists': 'Respawn lists' },
  },
  'gravity-arena': {
    title: 'Which Way Down',
    tagline: 'Any surface is the floor. Reach the glow before your time runs out.',
    description:
      'A first-person game among platforms that float at every angle. Aim at one and switch, and it becomes your floor. Steer as you fall, and use the tether when you miss. Standing on a glowing platform buys time, and less of it as the run goes on. The clock or the void ends the run.',
    courses: {
      induction: 'Induction',
      drum: 'The drum',
      hollow: 'The hollow',
      shards: 'Shards',
      daily: 'Today’s hollow',
    },
    actions: {
      up: 'Forward',
      left: 'Left',
      back: 'Back',
      right: 'Right',
      down: 'Tether',
      action: 'Switch',
      jump: 'Jump',
      up2: 'Look up',
      left2: 'Look left',
      back2: 'Look down',
      right2: 'Look right',
    },
    keyGroups: [
      ['Move', 'up', 'left', 'back', 'right'],
      ['Look (or mouse)', 'left2', 'up2', 'back2', 'right2'],
      ['Switch (or click)', 'action'],
      ['Tether (or right button)', 'down'],
      ['Jump', 'jump'],
    ],
    counted: 'Flight logged',
    lost: 'No glow reached',
    xray: { 'gravity-rigs': 'Gravity rigs' },
  },
};

export const FLOES = { one: '1 floe', many: '{count} floes' };

export function stringsOf(slug: string): GameStrings {
  const strings = GAMES[slug];
  if (!strings) throw new Error(`Game "${slug}" has no entry in src/games/strings.ts.`);
  return strings;
}

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
