// Where each arena's platforms are. The first is the one that the player starts on.
import { cos, lerp, seededRandom, sin, TURN } from '../../core/math.ts';
import {
  add,
  along,
  distance,
  EAST,
  magnitude,
  scale,
  SOUTH,
  turn,
  unit,
  UP,
  vector,
  type Vector,
} from '../../core/space/vector.ts';
import { platformAt, type Platform } from '../platforms.ts';

export interface Layout {
  platforms: Platform[];
  /** Metres from the origin to the void. */
  bounds: number;
  /** It has lessons in place of a clock. */
  guided?: boolean;
}

type Random = () => number;

const THICKNESS = 0.7;

function anyDirection(random: Random): Vector {
  const [y, bearing] = [2 * random() - 1, TURN * random()];
  const level = Math.sqrt(1 - y * y);
  return vector(level * cos(bearing), y, level * sin(bearing));
}

/** Adds platforms until there are so many, passing over any that leaves no room to get by another. */
function scatter(
  first: Platform,
  count: number,
  next: () => Platform,
): Platform[] {
  const platforms = [first];
  for (let tries = 0; platforms.length < count && tries < 2000; tries++) {
    const one = next();
    const clear = ({ centre, half }: Platform): boolean =>
      distance(centre, one.centre) > magnitude(half) + magnitude(one.half);
    if (platforms.every(clear)) platforms.push(one);
  }
  return platforms;
}

const induction = (): Layout => ({
  guided: true,
  bounds: 52,
  platforms: [
    platformAt(vector(0, -8, 4), UP, 10, 10, THICKNESS),
    platformAt(vector(0, -5, -11), SOUTH, 13, 13, THICKNESS),
    platformAt(vector(0, 11, -2), scale(UP, -1), 13, 16, THICKNESS),
    platformAt(vector(0, 3, 16), scale(SOUTH, -1), 10, 10, THICKNESS),
    platformAt(
      vector(15, 2, 5),
      unit(vector(-1, 0.15, 0.2)),
      11,
      11,
      THICKNESS,
    ),
  ],
});

/** Two rings round one axis, all facing it. */
function drum(random: Random): Layout {
  const platforms = Array.from({ length: 12 }, (_, index) => {
    const far = index >= 6;
    const up = turn(
      UP,
      SOUTH,
      index * 60 + (far ? 30 : 0) + (index > 0 ? 10 * random() - 5 : 0),
    );
    return platformAt(
      along(vector(0, 0, far ? -6 : 6), up, -10.5 - 1.5 * random()),
      up,
      9.5,
      9.5,
      THICKNESS,
    );
  });
  return { platforms, bounds: 64 };
}

/** A loose shell, roughly facing its middle. */
function hollow(random: Random): Layout {
  const next = (): Platform => {
    const out = anyDirection(random);
    const up = unit(along(scale(out, -1), anyDirection(random), 0.3));
    return platformAt(
      scale(out, 13 + 3.5 * random()),
      up,
      7 + 2 * random(),
      7 + 2 * random(),
      THICKNESS,
      90 * random(),
    );
  };
  return {
    platforms: scatter(
      platformAt(scale(UP, -14), UP, 9, 9, THICKNESS),
      13,
      next,
    ),
    bounds: 64,
  };
}

/** Small platforms at every angle, inside the swarm as well as round it. */
function shards(random: Random): Layout {
  const next = (): Platform => {
    const out = anyDirection(random);
    const up = unit(add(scale(out, -0.9), anyDirection(random)), EAST);
    return platformAt(
      scale(out, lerp(11, 25, random())),
      up,
      4.5 + 1.5 * random(),
      5.5 + 3 * random(),
      THICKNESS,
      180 * random(),
    );
  };
  return {
    platforms: scatter(
      platformAt(scale(UP, -17), UP, 8, 8, THICKNESS),
      15,
      next,
    ),
    bounds: 70,
  };
}

const LAYOUTS: Record<string, (random: Random) => Layout> = {
  induction,
  drum,
  hollow,
  shards,
  daily: hollow,
};

export const ARENAS = Object.keys(LAYOUTS);

export function layoutOf(name: string, seed: number): Layout {
  const make = LAYOUTS[name];
  if (!make) throw new RangeError(`There is no arena "${name}".`);
  return make(seededRandom(seed));
}
