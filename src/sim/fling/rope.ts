import { at } from '../core/at.ts';
import {
  addLink,
  axisOf,
  join,
  positionOf,
  type Body,
  type World,
} from '../core/crashcat/world.ts';
import { along, between, type Vector } from '../core/space/vector.ts';
import { LINK_LENGTH, LINK_RADIUS, LINKS } from './sizes.ts';

// #region rope
/** `joints` are the 14 ends of the links, from one ball to the other. */
export function tie(
  world: World,
  balls: [Body, Body],
  joints: Vector[],
  mass: number, // of one link
): Body[] {
  const links: Body[] = [];
  let previous = balls[0];
  for (let index = 0; index < LINKS; index++) {
    const [from, to] = [at(joints, index), at(joints, index + 1)];
    const link = addLink(world, from, to, { radius: LINK_RADIUS, mass });
    join(world, previous, link, from);
    links.push(link);
    previous = link;
  }
  join(world, previous, balls[1], at(joints, LINKS));
  return links;
}
// #endregion

/** Where the joints are now. The solver leaves gaps between the links, and each joint is the middle of its gap. */
export function jointsOf(balls: [Body, Body], links: Body[]): Vector[] {
  const end = (link: Body, side: number): Vector =>
    along(positionOf(link), axisOf(link), (side * LINK_LENGTH) / 2);
  const inner = links
    .slice(1)
    .map((link, index) =>
      between(end(at(links, index), 1), end(link, -1), 0.5),
    );
  return [positionOf(balls[0]), ...inner, positionOf(balls[1])];
}
