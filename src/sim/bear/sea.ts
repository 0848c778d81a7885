// A bear among floes: the rules of the game, and the world of every figure.
import { at } from '../core/at.ts';
import { lerp, type Point } from '../core/math.ts';
import type { Simulation } from '../core/simulation.ts';
import { standing, type Bear } from './bear.ts';
import { layProved, SHORE, type Generator, type Laid } from './course.ts';
import type { Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { wishFor } from './ramp.ts';
import type { Slide } from './slope.ts';
import { stepBear } from './step.ts';

export interface Setup {
  tuning: Tuning;
  /** From left to right. */
  course: Laid[];
  bear: Bear;
  /** For an endless course: the floe that comes after this many. */
  next?(last: Laid, count: number): Laid;
  slide?: Slide;
}

/** When and where something last happened. */
export interface Happening extends Point {
  tick: number;
}

interface Story {
  tick: number;
  /** A point for each landing on a floe beyond the furthest so far. */
  score: number;
  /** Its place in the course. */
  furthest: number;
  move: number;
  facing: 1 | -1;
  jumped?: Happening;
  landed?: Happening;
  scored?: Happening;
  splashed?: Happening;
}

export interface Sea {
  story: Story;
  bear: Bear;
  course: Laid[];
  /** The floes round the bear, which are all that it can see or hit. */
  view: { middle: number; first: number; laid: Laid[]; floes: Floe[] };
}

export interface Frame extends Story, Bear {
  near: Laid[];
  /** The place in the course of the first of them. */
  firstNear: number;
}

const BEHIND = 3;
const AHEAD = 5;

/** `skip` starts that many floes up the ramp. */
export function endless(
  tuning: Tuning,
  seed: number,
  skip = 0,
  lay: Generator = layProved,
): Setup {
  return {
    tuning,
    course: [SHORE],
    bear: standing(SHORE.floe, at(SHORE.landings, 0)),
    next: (last, count) =>
      lay(last, wishFor(count + skip, seed, tuning), tuning),
  };
}

export function sea(setup: Setup): Simulation<Sea, Frame> {
  return {
    create() {
      const course = [...setup.course];
      const story: Story = {
        tick: 0,
        score: 0,
        furthest: 0,
        move: 0,
        facing: 1,
      };
      return {
        story,
        bear: { ...setup.bear },
        course,
        view: viewFrom(0, course, setup),
      };
    },
    step(state, { move, held, pressed }) {
      const { story, bear, course } = state;
      const { x, y, floe, charge } = bear;
      const tick = ++story.tick;
      stepBear(
        bear,
        { move, held: held || pressed },
        state.view.floes,
        setup.tuning,
        setup.slide,
      );
      story.move = move;
      if (bear.floe && move * bear.speed > 0)
        story.facing = move > 0 ? 1 : -1;
      if (floe && charge > 0 && !held && !pressed)
        story.jumped = { tick, x, y };
      if (bear.floe && !floe) countLanding(state, bear.floe);
      if (bear.fate && bear.y <= 0)
        story.splashed ??= { tick, x: bear.x, y: 0 };

      const { middle } = state.view;
      if (bear.x > (course[middle + 1]?.floe.left ?? Infinity))
        state.view = viewFrom(middle + 1, course, setup);
      else if (middle > 0 && bear.x < at(course, middle).floe.left)
        state.view = viewFrom(middle - 1, course, setup);
    },
    observe: ({ story, bear, view }) => ({
      ...story,
      ...bear,
      near: view.laid,
      firstNear: view.first,
    }),
    fingerprint: ({ x, y, vx, vy, charge, score }) => [
      x,
      y,
      vx,
      vy,
      charge,
      score,
    ],
  };
}

function countLanding({ story, bear, view }: Sea, floe: Floe): void {
  story.landed = { tick: story.tick, x: bear.x, y: bear.y };
  const place = view.first + view.floes.indexOf(floe);
  if (place <= story.furthest) return;
  story.furthest = place;
  story.score += 1;
  story.scored = story.landed;
}

/** Lays more of an endless course when it is needed. */
function viewFrom(
  middle: number,
  course: Laid[],
  { next }: Setup,
): Sea['view'] {
  while (next && course.length <= middle + AHEAD)
    course.push(next(at(course, -1), course.length));
  const first = Math.max(middle - BEHIND, 0);
  const laid = course.slice(first, middle + AHEAD + 1);
  return { middle, first, laid, floes: laid.map(({ floe }) => floe) };
}

/** A frame between two ticks. */
export const blend = (from: Frame, to: Frame, share: number): Frame => ({
  ...to,
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});
