import type { Window } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import type { Point } from '../../sim/core/math.ts';

/** Roughly where a ball is wanted. `y` is its centre. */
export interface Wish extends Point {
  radius: number;
}

/** A gap narrower than this closes, in tiles. */
const SNAP = 0.45;

/** The least distance between two columns' middles. Zero if no two of their balls are level. */
function clearance(a: Wish[], b: Wish[]): number {
  const pairs = a.flatMap((one) =>
    b.map((other) => (one.radius + other.radius) ** 2 - (one.y - other.y) ** 2),
  );
  return Math.sqrt(Math.max(...pairs, 0));
}

/** Lowest first, each ball goes on a column that it is above, or else on the ground. */
function intoColumns(balls: Wish[], ceiling: number): Wish[][] {
  const columns: Wish[][] = [];
  for (const ball of balls.toSorted((a, b) => a.y - b.y)) {
    const under = columns.find((column) => {
      const top = at(column, -1);
      const over = Math.abs(ball.x - top.x) < Math.max(top.radius, 0.7) && ball.y > at(column, 0).y + 0.1;
      return over && top.y + top.radius + 2 * ball.radius < ceiling;
    });
    const top = under?.at(-1);
    ball.y = (top ? top.y + top.radius : 0) + ball.radius;
    ball.x = top?.x ?? ball.x;
    if (under) under.push(ball);
    else columns.push([ball]);
  }
  return columns.sort((a, b) => at(a, 0).x - at(b, 0).x);
}

/** The nearest tidy pile: balls stand in columns, and columns that are nearly touching touch. */
export function arrange(wishes: Wish[], { left, right, top }: Window): Wish[] {
  const balls = wishes.map((wish) => ({ ...wish }));
  const columns = intoColumns(balls, top);
  const place = (column: Wish[], x: number): void => column.forEach((ball) => (ball.x = x));
  const reachOf = (column: Wish[]): number => Math.max(...column.map(({ radius }) => radius));
  const xOf = (column: Wish[]): number => at(column, 0).x;

  columns.forEach((column, index) => {
    const least = Math.max(
      left + reachOf(column),
      ...columns.slice(0, index).map((other) => xOf(other) + clearance(other, column)),
    );
    if (xOf(column) < least + SNAP) place(column, least);
  });
  // Whatever that pushed out of the picture pushes back.
  columns.toReversed().forEach((column, index, fromRight) => {
    const most = fromRight.slice(0, index).map((other) => xOf(other) - clearance(other, column));
    place(column, Math.min(xOf(column), right - reachOf(column), ...most));
  });
  return balls;
}
