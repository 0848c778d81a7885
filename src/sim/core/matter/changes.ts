// Changing a world that is already running. Apart from world.ts, so that only those who need it download it.
import { Body } from '#matter';
import { at } from '../at.ts';
import { length, type Point } from '../math.ts';
import { gapTo, PIXELS_PER_TILE, type RigidBody } from './bodies.ts';
import { setBodies, toPixels, weighBall, type World } from './world.ts';

/** Puts a ball's centre somewhere else, at the same velocity. */
export function moveBall(body: RigidBody, centre: Point): void {
  Body.setPosition(body, toPixels(centre));
}

export function resizeBall(
  body: RigidBody,
  centre: Point,
  radius: number,
): void {
  const change = radius * PIXELS_PER_TILE - body.plugin.radius;
  body.plugin.radius = radius * PIXELS_PER_TILE;
  // Its two vertices are the low and high corners of its bounding box.
  [-change, change].forEach((outward, index) => {
    const corner = at(body.vertices, index);
    corner.x += outward;
    corner.y += outward;
  });
  weighBall(body);
  moveBall(body, centre);
}

export function removeBody(world: World, body: RigidBody): void {
  setBodies(
    world,
    world.bodies.filter((other) => other !== body),
  );
}

/** An overlap this shallow, in pixels, is no more than a resting contact has. */
const SNUG = 0.5;
const NUDGES = 8;

export interface RoomWanted {
  centre: Point;
  radius: number;
  /** How far from `centre` the circle may end up. */
  leeway: number;
  /** The layers that are in its way. */
  layers: number;
  ignore?: RigidBody;
}

/** Nudges a circle out of all that it overlaps, and returns its new centre if it came free. */
export function findRoom(
  { bodies }: World,
  wanted: RoomWanted,
): Point | undefined {
  const radius = wanted.radius * PIXELS_PER_TILE;
  let { x, y } = toPixels(wanted.centre);
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    let free = true;
    for (const body of bodies) {
      if (
        body === wanted.ignore ||
        (body.plugin.layer & wanted.layers) === 0
      )
        continue;
      const { distance, nx, ny } = gapTo(body, x, y);
      if (distance > radius - SNUG) continue;
      x += nx * (radius - distance);
      y += ny * (radius - distance);
      free = false;
    }
    const place = { x: x / PIXELS_PER_TILE, y: y / PIXELS_PER_TILE };
    if (
      length(place.x - wanted.centre.x, place.y - wanted.centre.y) >
      wanted.leeway + 1e-9
    )
      break;
    if (free) return place;
  }
  return undefined;
}
