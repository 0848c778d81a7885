import type { Point } from '../../core/math.ts';
import type { CrowdLevel } from '../crowd/rules.ts';
import { slab, walls, type Solid } from '../level.ts';
import { SIZES } from '../sizes.ts';

/**
 * One character to a tile:
 *
 *     #  rock            *  rock under snow, which a ball gathers     >  rock with a boost pad
 *     ~  water           S  where balls start                         P  the present
 *     .  air             @  a medium ball with the present frozen inside, in this tile and the next
 */
const TILES = '#*>~SP@.';
const ROCK = '#*>';

const PAD_SPEED = 15;
/** How far the bottom row reaches down, in tiles, so that no fall can cross it. */
const FOUNDATION = 50;

/** A stretch of like tiles in one row. `y` is the row's underside. */
export interface Strip {
  left: number;
  right: number;
  y: number;
}

export interface PuzzleMap {
  width: number;
  height: number;
  level: CrowdLevel;
  /** The rock alone, without the unseen walls at each end. */
  rock: Solid[];
  /** Its underside. If the level has another ball, the present is inside that. */
  present: Point;
  /** Its far half has a gap one tile high, which only a small ball fits. */
  endsNarrow: boolean;
  snow: Strip[];
  /** Each pool's top row. */
  pools: Strip[];
  /** From the bottom up. */
  rows: string[];
}

export const tileAt = (
  { rows }: Pick<PuzzleMap, 'rows'>,
  x: number,
  y: number,
): string => rows[Math.floor(y)]?.[Math.floor(x)] ?? '.';

const isRock = (tile = '.'): boolean => ROCK.includes(tile);

function stripsOf(rows: string[], pattern: RegExp): Strip[] {
  return rows.flatMap((row, y) =>
    [...row.matchAll(pattern)].map(({ index, 0: run }) => ({
      left: index,
      right: index + run.length,
      y,
    })),
  );
}

/** Each row's runs of rock, grown up and down as far as they go. They overlap, and so no floor has a seam. */
function mergeRock(rows: string[]): Solid[] {
  const blocks = new Map<string, Solid>();
  for (const { left, right, y } of stripsOf(rows, /[#*>]+/g)) {
    const solidRow = (row: number): boolean =>
      [...(rows[row]?.slice(left, right) ?? '.')].every(isRock);
    let [bottom, top] = [y, y + 1];
    while (solidRow(bottom - 1)) bottom -= 1;
    while (solidRow(top)) top += 1;
    blocks.set(
      [left, right, bottom].join(),
      slab(left, right, bottom === 0 ? -FOUNDATION : bottom, top),
    );
  }
  return [...blocks.values()];
}

/** What is wrong with one tile, if anything. */
function tileProblem(
  rows: string[],
  x: number,
  y: number,
): string | undefined {
  const near = (dx: number, dy: number): string =>
    tileAt({ rows }, x + dx, y + dy);
  const tile = near(0, 0);
  if (!TILES.includes(tile))
    return `"${tile}" is not one of the tiles ${TILES}`;
  if (y === 0 && !isRock(tile)) return 'the bottom row must be all rock';
  if ('*>'.includes(tile) && isRock(near(0, 1)))
    return `"${tile}" is buried under rock`;
  if ('S@'.includes(tile) && !isRock(near(0, -1)))
    return `"${tile}" has no rock under it`;
  if (tile === '@' && [near(1, 0), near(0, 1), near(1, 1)].some(isRock))
    return 'a medium ball needs two tiles by two';
  const atEdge = (dx: number): boolean => rows[y]?.[x + dx] === undefined;
  const leaks = [
    near(0, -1),
    ...[-1, 1].filter((dx) => !atEdge(dx)).map((dx) => near(dx, 0)),
  ].some((side) => side !== '~' && !isRock(side));
  return tile === '~' && leaks ? 'the water would run out' : undefined;
}

/** Blank lines and indentation are ignored. A bad map throws with its name, its line and the cause. */
export function readMap(name: string, text: string): PuzzleMap {
  const rows = text
    .split('\n')
    .map((row) => row.trim())
    .filter(Boolean)
    .reverse();
  const width = rows.at(-1)?.length ?? 0;
  const fail = (cause: string, y?: number, x?: number): never => {
    const place = [
      y !== undefined && `, line ${rows.length - y}`,
      x !== undefined && `, column ${x + 1}`,
    ];
    throw new Error(
      `Level "${name}"${place.filter(Boolean).join('')}: ${cause}.`,
    );
  };
  rows.forEach((row, y) => {
    if (row.length !== width)
      fail(
        `it is ${row.length} tiles wide, and the first line is ${width}`,
        y,
      );
  });
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const problem = tileProblem(rows, x, y);
      if (problem) fail(problem, y, x);
    }
  });

  const theOne = (tile: string, pattern = tile): Point => {
    const [first, second] = stripsOf(rows, new RegExp(pattern, 'g'));
    if (second) fail(`there is a second "${tile}"`, second.y, second.left);
    return first
      ? { x: first.left + 0.5, y: first.y }
      : fail(`there is no "${tile}"`);
  };
  const rock = mergeRock(rows);
  const present = theOne('P', '[P@]');
  const frozen = tileAt({ rows }, present.x, present.y) === '@';
  return {
    width,
    height: rows.length,
    rows,
    rock,
    present,
    endsNarrow: stripsOf(rows, /\./g).some(
      ({ left, y }) =>
        left > width / 2 &&
        isRock(rows[y - 1]?.[left]) &&
        isRock(rows[y + 1]?.[left]),
    ),
    snow: stripsOf(rows, /\*+/g),
    pools: stripsOf(rows, /~+/g).filter(
      ({ left, y }) => tileAt({ rows }, left, y + 1) !== '~',
    ),
    level: {
      solids: [...rock, ...walls(0, width)],
      player: theOne('S'),
      others: frozen
        ? [{ x: present.x + 0.5, y: present.y, size: SIZES.medium }]
        : [],
      pads: stripsOf(rows, />+/g).map(({ left, right }) => ({
        from: left,
        to: right,
        speed: PAD_SPEED,
      })),
    },
  };
}
