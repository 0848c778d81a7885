// Annotations for scenes, sized in tiles.
import { length, type Point } from '../sim/core/math.ts';
import { DASHED, label, line, point, polygon, segment, type Colour, type Shape } from './shapes.ts';

export function arrow(from: Point, dx: number, dy: number, colour: Colour, headSize = 0.2): Shape[] {
  const span = length(dx, dy);
  if (span < 0.03) return [];
  const head = Math.min(headSize, span);
  const [ux, uy] = [(dx / span) * head, (dy / span) * head];
  const tip = point(from.x + dx, from.y + dy);
  const neck = point(tip.x - ux, tip.y - uy);
  const barbs = [1, -1].map((side) => point(neck.x - side * uy * 0.55, neck.y + side * ux * 0.55));
  return [line([from, neck], { stroke: colour, width: 3 }), polygon([tip, ...barbs], { fill: colour })];
}

const SERIF = 0.09;

/** A dimension line over a horizontal distance, with its text above. */
export function widthMark(left: number, right: number, y: number, text: string, colour: Colour): Shape[] {
  const style = { stroke: colour, width: 1.5 };
  return [
    segment(left, y, right, y, style),
    ...[left, right].map((x) => segment(x, y - SERIF, x, y + SERIF, style)),
    label(point((left + right) / 2, y), text, colour, { dy: 11 }),
  ];
}

/** A dimension line over a height, with its text on the right. */
export function heightMark(x: number, bottom: number, top: number, text: string, colour: Colour): Shape[] {
  const style = { stroke: colour, width: 1.5 };
  return [
    segment(x, bottom, x, top, style),
    ...[bottom, top].map((y) => segment(x - SERIF, y, x + SERIF, y, style)),
    label(point(x, (bottom + top) / 2), text, colour, { anchor: 'start', dx: 6 }),
  ];
}

/** A dashed level, with its text above the right end. */
export function levelMark(left: number, right: number, y: number, text: string, colour: Colour): Shape[] {
  return [
    segment(left, y, right, y, { stroke: colour, width: 1.25, dash: DASHED }),
    label(point(right, y), text, colour, { anchor: 'end', dy: 10 }),
  ];
}

/** Each unbroken stretch of items that pass the test, led by the item before it so that stretches join up. */
export function stretches<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => boolean,
): Item[][] {
  const found: Item[][] = [];
  let start = -1;
  for (let index = 0; index <= items.length; index++) {
    const passes = index < items.length && test(items[index] as Item, index);
    if (passes && start < 0) start = index;
    if (!passes && start >= 0) {
      found.push(items.slice(Math.max(start - 1, 0), index));
      start = -1;
    }
  }
  return found;
}
