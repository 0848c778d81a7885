import { at } from '../core/at.ts';
import { lerp } from '../core/math.ts';
import { HALF_WIDTH, type Landing } from './bear.ts';
import { makeFloe, surfaceAt, type Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { prove } from './proof.ts';
import { EASIEST, floeAfter, type Wish } from './ramp.ts';
import { leap, runUp } from './reach.ts';

/** A floe in its place in a course. */
export interface Laid {
  floe: Floe;
  /** What the ramp asked for. */
  wished: Floe;
  /** The landings that its proof allows, the careful player's first. */
  landings: Landing[];
}

export type Generator = (last: Laid, wish: Wish, tuning: Tuning) => Laid;

export const unproved = (floe: Floe, landings: Landing[] = []): Laid => ({
  floe,
  wished: floe,
  landings,
});

/** The bear starts at rest, at zero. */
export const SHORE = unproved(makeFloe({ left: -3, length: 10 }), [
  { x: 0, speed: 0 },
]);

/** Grants every wish. */
export const layBlindly: Generator = (last, wish) =>
  unproved(floeAfter(last.floe, wish));

export const layProved: Generator = (last, wish, tuning) => {
  const wished = floeAfter(last.floe, wish);
  // #region bear-lay
  for (const offer of easierAndEasier(wish)) {
    const floe = floeAfter(last.floe, offer);
    const landings = prove(last.floe, last.landings, floe, tuning);
    if (landings) return { floe, wished, landings };
  }
  return { ...walkway(last, tuning), wished };
  // #endregion
};

/** Tiles. */
const NARROWING = 0.4;

/** Narrows the gap first, since that keeps the floe's character. Then makes it longer, flatter and snowier. */
function* easierAndEasier(wish: Wish): Iterable<Wish> {
  for (const share of [0, 0.25, 0.5, 1]) {
    const ease = (key: keyof Wish): number =>
      lerp(wish[key], EASIEST[key], share);
    const shape = {
      length: ease('length'),
      tilt: ease('tilt'),
      grip: ease('grip'),
    };
    for (let gap = wish.gap; gap > EASIEST.gap; gap -= NARROWING)
      yield { ...shape, gap };
    yield { ...shape, gap: EASIEST.gap };
  }
}

export const canWalk = (from: Floe, to: Floe): boolean =>
  to.left - from.right < 2 * HALF_WIDTH;

/** The last resort needs no jump: level snow, across a crack narrower than the bear. */
function walkway(
  { floe: last, landings: starts }: Laid,
  tuning: Tuning,
): Omit<Laid, 'wished'> {
  const left = last.right + HALF_WIDTH;
  const height = Math.min(
    surfaceAt(last, last.right),
    surfaceAt(last, left),
  );
  const endless = makeFloe({ left, length: 1000, height });
  const landings = starts.map((start) => {
    const { x, speed } = leap(
      at(runUp(last, start, tuning), -1),
      0,
      [endless],
      tuning,
    );
    return { x, speed };
  });
  return {
    floe: {
      ...endless,
      right: Math.max(...landings.map(({ x }) => x)) + EASIEST.length,
    },
    landings,
  };
}
