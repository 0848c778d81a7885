// One player in a gravity suit. Metres and seconds.
import { at } from '../core/at.ts';
import { length, lerp } from '../core/math.ts';
import {
  add,
  along,
  between,
  coordinates,
  distance,
  dot,
  flatten,
  magnitude,
  scale,
  subtract,
  unit,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import {
  footContact,
  pushOut,
  RADIUS,
  STEEPEST,
  type Avatar,
  type Contact,
} from './collider.ts';
import type { SuitValues } from './params.ts';
import {
  castRay,
  faceToward,
  type Hit,
  type Platform,
} from './platforms.ts';
import {
  forwardOf,
  rightOf,
  slerp,
  upOf,
  type Quaternion,
} from './quaternion.ts';
import {
  advanceTurns,
  bodyOf,
  eyeOf,
  headOf,
  look,
  settled,
  switchDown,
  type Rig,
} from './rig.ts';
import { runTether, type Tether } from './tether.ts';

/** Metres from the avatar's centre. */
export const EYE_HEIGHT = 0.55;
export const NO_PLATFORM = -1;

const JUMP_SPEED = 6.5;
const GROUND_GRIP = 55;
const AIR_GRIP = 20;
/** The share of the air's grip that slows a player who is not steering. */
const COASTING = 0.3;
const AIR_PACE = 1.5;
/** A slow fall leaves time to look round and choose another down. */
const FALL_SPEED = 10;
/** Well under a radius a tick, so that nothing is passed through. */
const TOP_SPEED = 22;

export interface Suit extends Avatar {
  rig: Rig;
  tether: Tether;
  /** Against gravity. It changes at once, and the body follows. */
  up: Vector;
  /** Indices of platforms. */
  downIs: number;
  standingOn: number;
  aimed?: Hit;
  switches: number;
}

/** What the player asks for during a tick. */
export interface Intent {
  /** From −1 to 1. */
  right?: number;
  forward?: number;
  /** Degrees. */
  yaw?: number;
  pitch?: number;
  jump?: boolean;
  switch?: boolean;
  tether?: boolean;
}

/** A suit's decisions. A broken variant swaps some for those in `first-tries.ts`. */
export interface Rules {
  look(rig: Rig, right: number, up: number): void;
  switchDown(rig: Rig, newUp: Vector, seconds: number): void;
  advanceTurns(rig: Rig, seconds: number): void;
  contact(platform: Platform, suit: Suit): Contact;
  /** Without one, the view turns with the body. */
  aim?(rig: Rig, bodyBefore: Quaternion): void;
  /** Metres by which the sight may miss a platform and still pick it. */
  slack?: number;
}

export const RULES: Rules = {
  look,
  switchDown,
  advanceTurns,
  contact: (platform, { centre, up }) => footContact(platform, centre, up),
};

export function newSuit(centre: Vector, rig: Rig, standingOn = 0): Suit {
  const up = upOf(rig.base);
  return {
    centre,
    velocity: ZERO,
    rig,
    tether: { power: 1 },
    up,
    downIs: standingOn,
    standingOn,
    switches: 0,
  };
}

export const eyePlace = (centre: Vector, body: Quaternion): Vector =>
  along(centre, upOf(body), EYE_HEIGHT);

export function sightOf(
  { centre, rig }: Suit,
  platforms: readonly Platform[],
  slack?: number,
): Hit | undefined {
  const body = bodyOf(rig);
  return castRay(
    platforms,
    eyePlace(centre, body),
    forwardOf(eyeOf(body, rig)),
    slack,
  );
}

const limited = (v: Vector, most: number): Vector =>
  magnitude(v) > most ? scale(unit(v), most) : v;

/** The keys go by where the body will settle, so that their meaning holds still through a turn. */
export const steeringOf = (rig: Rig): Quaternion =>
  headOf(settled(rig), rig);

// #region any-down
function walk(suit: Suit, wanted: Vector, grip: number): void {
  const sideways = flatten(suit.velocity, suit.up);
  const change = limited(subtract(wanted, sideways), grip * STEP);
  suit.velocity = add(suit.velocity, change);
}

function fall(suit: Suit, gravity: number): void {
  if (dot(suit.velocity, suit.up) > -FALL_SPEED)
    suit.velocity = along(suit.velocity, suit.up, -gravity * STEP);
}
// #endregion

function steer(
  suit: Suit,
  { right = 0, forward = 0 }: Intent,
  { walkSpeed }: SuitValues,
): void {
  const head = steeringOf(suit.rig);
  const wish = limited(
    flatten(
      add(scale(rightOf(head), right), scale(forwardOf(head), forward)),
      suit.up,
    ),
    1,
  );
  const standing = suit.standingOn !== NO_PLATFORM && !suit.tether.anchor;
  const grip = standing
    ? GROUND_GRIP
    : AIR_GRIP * lerp(COASTING, 1, Math.min(length(right, forward), 1));
  const wanted = scale(wish, walkSpeed * (standing ? 1 : AIR_PACE));
  walk(suit, wanted, grip);
}

function accelerate(
  suit: Suit,
  { jump }: Intent,
  { gravity, pull }: SuitValues,
): void {
  const { up, tether } = suit;
  const rising = dot(suit.velocity, up);
  if (jump && suit.standingOn !== NO_PLATFORM)
    suit.velocity = along(suit.velocity, up, JUMP_SPEED - rising);
  else fall(suit, gravity);
  if (tether.anchor)
    suit.velocity = along(
      suit.velocity,
      unit(subtract(tether.anchor, suit.centre)),
      pull * STEP,
    );
  suit.velocity = limited(suit.velocity, TOP_SPEED);
}

function turnSuit(suit: Suit, seconds: number, rules: Rules): void {
  const before = suit.rig.turns.length > 0 && bodyOf(suit.rig);
  rules.advanceTurns(suit.rig, seconds);
  if (before) rules.aim?.(suit.rig, before);
}

export function chooseDown(
  suit: Suit,
  platforms: readonly Platform[],
  index: number,
  seconds: number,
  rules: Rules,
): void {
  const up = faceToward(at(platforms, index), suit.centre);
  rules.switchDown(suit.rig, up, seconds);
  Object.assign(suit, {
    up,
    downIs: index,
    standingOn: NO_PLATFORM,
    switches: suit.switches + 1,
  });
}

export function stepSuit(
  suit: Suit,
  intent: Intent,
  platforms: readonly Platform[],
  values: SuitValues,
  rules = RULES,
): void {
  rules.look(suit.rig, intent.yaw ?? 0, intent.pitch ?? 0);
  // A press picks what was under the crosshair when the player saw it.
  if (intent.switch && suit.aimed)
    chooseDown(suit, platforms, suit.aimed.index, values.turnTime, rules);
  turnSuit(suit, STEP, rules);
  runTether(suit.tether, intent.tether ?? false, suit.aimed?.point, values);
  steer(suit, intent, values);
  accelerate(suit, intent, values);
  suit.centre = along(suit.centre, suit.velocity, STEP);
  suit.standingOn = NO_PLATFORM;
  platforms.forEach((platform, index) => {
    if (
      distance(suit.centre, platform.centre) >
      magnitude(platform.half) + 2 * RADIUS
    )
      return;
    const contact = rules.contact(platform, suit);
    if (contact.depth <= 0) return;
    pushOut(suit, contact);
    if (dot(contact.normal, suit.up) > STEEPEST) suit.standingOn = index;
  });
  suit.aimed = sightOf(suit, platforms, rules.slack);
}

export interface SuitFrame extends Omit<Suit, 'rig' | 'tether'>, Tether {
  tick: number;
  body: Quaternion;
  head: Quaternion;
  view: Quaternion;
  /** The head's pose once every turn is over. */
  steering: Quaternion;
  yaw: number;
  pitch: number;
  turning: boolean;
}

export function observeSuit(
  { rig, tether, ...suit }: Suit,
  tick: number,
): SuitFrame {
  const body = bodyOf(rig);
  const turning = rig.turns.length > 0 || rig.goal !== undefined;
  const poses = {
    body,
    head: headOf(body, rig),
    view: eyeOf(body, rig),
    steering: steeringOf(rig),
  };
  return {
    ...suit,
    ...tether,
    ...poses,
    tick,
    yaw: rig.yaw,
    pitch: rig.pitch,
    turning,
  };
}

export const suitFingerprint = ({
  centre,
  velocity,
  view,
  power,
}: SuitFrame): number[] => [
  ...[centre, velocity, view].flatMap(coordinates),
  view.w,
  power,
];

export function blendSuit<Frame extends SuitFrame>(
  from: Frame,
  to: Frame,
  share: number,
): Frame {
  return {
    ...to,
    centre: between(from.centre, to.centre, share),
    body: slerp(from.body, to.body, share),
    head: slerp(from.head, to.head, share),
    view: slerp(from.view, to.view, share),
  };
}
