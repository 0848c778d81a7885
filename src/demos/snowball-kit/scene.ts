import { drawBackdrop, drawPad, drawRuler, drawTerrain } from '../../draw/scenery.ts';
import { point, type Colour, type Shape, type Window } from '../../draw/shapes.ts';
import { drawStar } from '../../draw/snowball.ts';
import { at } from '../../sim/core/at.ts';
import type { Point } from '../../sim/core/math.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { PICKUP_RADIUS } from '../../sim/snowball/level.ts';
import type { Setup } from '../../sim/snowball/snowfield.ts';
import { follow, zoomToFit } from '../kit/camera.ts';
import type { Moment, Panel, PanelLayout, Results, RunView } from '../kit/demo.ts';

export interface LaneLook {
  caption?: string;
  /** Of its path. */
  colour?: Colour;
  dash?: number[];
}

interface LanePlan<Key extends string> extends LaneLook, Pick<PanelLayout, 'verdict'> {
  setup(values: Values<Key>): Setup;
}

/** One variant's run, as a scene's own drawing code sees it. */
export interface Lane<Key extends string = string, F = Frame> extends LaneLook {
  index: number;
  setup: Setup;
  values: Values<Key>;
  results: Results;
  trace: F[];
  ghost?: F[];
  own: boolean;
}

export type Cast<Key extends string, F> = (lane: Lane<Key, F>, frame: F, time: number) => Shape[];

export interface SceneSpec<Key extends string, F> {
  window: Window;
  /** Variants are stacked unless they go side by side, or together in one scene. */
  arrange?: 'side by side' | 'together';
  /**
   * The camera follows the ball out of the window, unless it holds still, or zooms out to fit the script.
   * In a walled level it makes room only upward. Tracking keeps the ball where the origin is in the window.
   */
  camera?: 'still' | 'walled' | 'zoom' | 'track';
  /** More for a zooming camera to keep in view. */
  alsoFit?(values: Values<Key>): Point[];
  ruler?: boolean;
  /** Leaves out the hills and firs, where they would crowd a diagram. */
  bare?: boolean;
  still?(lane: Lane<Key, F>, window: Window): Shape[];
  /** Draws the balls, in place of the family's usual way. */
  cast?: Cast<Key, F>;
  /** Drawn over the ball. */
  moving?(lane: Lane<Key, F>, frame: F, time: number): Shape[];
}

export function scenePanels<Key extends string, F extends Frame>(
  scene: SceneSpec<Key, F>,
  plans: LanePlan<Key>[],
): Panel<Key, F>[] {
  const { left, right, bottom, top } = scene.window;
  const size = { aspect: (right - left) / (top - bottom) };
  const everyLane = plans.map((_, index) => index);

  const panel = (shown: number[], layout: Omit<PanelLayout, 'size'>): Panel<Key, F> => ({
    layout: { size, ...layout },
    draw(run) {
      const lanes = shown.map((index) => laneOf(run, at(plans, index), index));
      const look = camera(scene, run, at(shown, -1));
      const marks = (window: Window): Shape[] => lanes.flatMap((lane) => scene.still?.(lane, window) ?? []);
      // A reader's trail changes on every tick, so it goes with the ball and spares the landscape.
      return {
        window: look,
        stillKey: run.own ? at(plans, 0).setup(run.values) : undefined,
        still: (window) => [
          ...drawLevel(at(lanes, 0).setup, window, scene),
          ...(run.own ? [] : marks(window)),
        ],
        moving: (moment) => [
          ...(run.own ? marks(look(moment)) : []),
          ...lanes.flatMap((lane) => drawBalls(scene, lane, moment)),
        ],
      };
    },
  });

  if (scene.arrange === 'together') return [panel(everyLane, {})];
  const across = scene.arrange === 'side by side' ? (plans.length as 2 | 3) : 1;
  return plans.map(({ caption, verdict }, index) => panel([index], { across, caption, verdict }));
}

function drawBalls<Key extends string, F extends Frame>(
  scene: SceneSpec<Key, F>,
  lane: Lane<Key, F>,
  { frames, time }: Moment<F>,
): Shape[] {
  const frame = at(frames, lane.index);
  return [...(scene.cast?.(lane, frame, time) ?? []), ...(scene.moving?.(lane, frame, time) ?? [])];
}

function laneOf<Key extends string, F extends Frame>(
  run: RunView<Key, F>,
  plan: LanePlan<Key>,
  index: number,
): Lane<Key, F> {
  const { values, results, own } = run;
  const { caption, colour, dash } = plan;
  return {
    index,
    caption,
    colour,
    dash,
    setup: plan.setup(values),
    values,
    results,
    own,
    trace: at(run.traces, index),
    ghost: run.ghosts?.[index],
  };
}

/** Tiles kept between the ball's edge and the window's. */
const CLEARANCE = 0.15;

function camera<Key extends string, F extends Frame>(
  scene: SceneSpec<Key, F>,
  run: RunView<Key, F>,
  lane: number,
): (moment: Moment<F>) => Window {
  const marginOf = ({ radius }: Frame): Point => point(radius + CLEARANCE, radius + CLEARANCE);
  if (scene.camera === 'still') return () => scene.window;
  // Zooming, unlike following, gives variants side by side one scale and one floor.
  if (scene.camera && scene.camera !== 'track' && !run.own) {
    const frames = run.traces.flat();
    // A walled level is as wide as its window already.
    const points = scene.camera === 'walled' ? frames.map(({ y }) => point(0, y)) : frames;
    const window = zoomToFit(
      scene.window,
      [...points, ...(scene.alsoFit?.(run.values) ?? [])],
      marginOf(at(frames, 0)),
    );
    return () => window;
  }
  return ({ frames }) => {
    const frame = at(frames, lane);
    const { x, y } = marginOf(frame);
    if (scene.camera === 'walled') return follow(scene.window, frame, { left: 0, right: 0, top: y });
    if (scene.camera === 'track') {
      const { left, right } = scene.window;
      return follow(scene.window, frame, { left: -left, right, top: y });
    }
    // A reader who is steering needs to see what is coming.
    const ahead = run.own ? Math.min((scene.window.right - scene.window.left) / 4, 3) : x;
    return follow(scene.window, frame, { left: x, right: ahead, top: y });
  };
}

function drawLevel(
  { level, tuning }: Setup,
  window: Window,
  { ruler, bare }: Pick<SceneSpec<string, Frame>, 'ruler' | 'bare'>,
): Shape[] {
  return [
    ...(bare ? [] : drawBackdrop(window)),
    ...drawTerrain(level.solids, window, tuning.friction === 0 ? 'ice' : 'snow'),
    ...(level.pads ?? []).flatMap(({ from, to }) => drawPad(from, to)),
    ...(level.pickups ?? []).flatMap((pickup) => drawStar(pickup, PICKUP_RADIUS)),
    ...(ruler ? drawRuler(window) : []),
  ];
}
