// What every view of a suit shares: its shadow, its tether and its crosshair.
import { at } from '../../sim/core/at.ts';
import { along, flatten, magnitude, scale } from '../../sim/core/space/vector.ts';
import { castRay, type Platform } from '../../sim/gravity/platforms.ts';
import { rightOf, upOf } from '../../sim/gravity/quaternion.ts';
import { NO_PLATFORM, type SuitFrame } from '../../sim/gravity/suit.ts';
import { dot, point, type Colour, type Shape } from '../shapes.ts';
import { depthOrder } from './depth-order.ts';
import { thread, type Eye } from './eye.ts';
import { drawPlatform, spot, type Paint } from './platforms.ts';
import { globe } from './suit.ts';

/** The platforms, with the suit's shadow where it would land. One with no paint is left out. */
export function drawPlatforms(
  eye: Eye,
  platforms: readonly Platform[],
  frame: SuitFrame,
  paintOf: (index: number) => Paint | undefined,
): Shape[] {
  const under = castRay(platforms, frame.centre, scale(frame.up, -1));
  return depthOrder(platforms, eye.place).flatMap((index) => {
    const [platform, paint] = [at(platforms, index), paintOf(index)];
    if (!paint) return [];
    const shadow =
      under?.index === index ? spot(eye, platform, under.point, 0.6, { fill: 'coal', alpha: 0.22 }) : [];
    return [...drawPlatform(eye, platform, paint), ...shadow];
  });
}

export function drawTether(eye: Eye, { centre, view, anchor }: SuitFrame): Shape[] {
  if (!anchor) return [];
  const hand = along(along(centre, rightOf(view), 0.3), upOf(view), 0.1);
  return [
    ...thread(eye, [hand, anchor], { stroke: 'teal', width: 9, alpha: 0.25 }),
    ...thread(eye, [hand, anchor], { stroke: 'teal', width: 3 }),
    ...globe(eye, anchor, 0.16, { fill: 'teal' }),
  ];
}

export function strideOf({ standingOn, velocity, up, tick }: SuitFrame): number {
  if (standingOn === NO_PLATFORM) return 0.14;
  return Math.min(magnitude(flatten(velocity, up)) / 10, 0.28) * Math.sin(tick * 0.3);
}

export const crosshair = (colour: Colour, pixels: number, place = point(0, 0)): Shape[] => [
  dot(place, pixels, { stroke: 'page', width: 4.5, alpha: 0.7 }),
  dot(place, pixels, { stroke: colour, width: 2 }),
  dot(place, 1.5, { fill: colour }),
];
