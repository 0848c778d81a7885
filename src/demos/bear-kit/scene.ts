import { drawBergs, drawFloe, drawWater } from '../../draw/arctic.ts';
import { drawLiveBear, drawSplash } from '../../draw/bear-effects.ts';
import { stretches } from '../../draw/marks.ts';
import { DOTTED, line, point, type Shape, type Style, type Window } from '../../draw/shapes.ts';
import type { Laid } from '../../sim/bear/course.ts';
import type { Frame, Setup } from '../../sim/bear/sea.ts';
import { STEP } from '../../sim/bear/time.ts';
import { at } from '../../sim/core/at.ts';
import type { Values } from '../../sim/core/params.ts';
import { follow, zoomToFit } from '../kit/camera.ts';
import type { Panel, PanelLayout, Results } from '../kit/demo.ts';

/** One variant's run, as a scene's own drawing code sees it. */
export interface Lane<Key extends string = string> {
  index: number;
  setup: Setup;
  values: Values<Key>;
  results: Results;
  trace: Frame[];
  ghost?: Frame[];
}

export interface SceneSpec<Key extends string> {
  window: Window;
  /** Variants are stacked otherwise. */
  sideBySide?: boolean;
  /** The camera follows the bear out of the window, unless it zooms out to fit the script or is given here. */
  camera?: 'zoom' | ((window: Window, frame: Frame) => Window);
  /** The floes are drawn from each frame. Those of an endless course always are. */
  floesChange?: boolean;
  still?(lane: Lane<Key>, window: Window): Shape[];
  /** Drawn over the bear and the water. */
  moving?(lane: Lane<Key>, frame: Frame): Shape[];
}

/** Tiles kept round the bear's paws. */
const CLEARANCE = { left: 1, right: 1.3, top: 1.45 };

export const fixed = (window: Window): Window => window;

/** The bear keeps its place across the picture, and the world slides by. */
export const scrolling = (window: Window, frame: Frame): Window =>
  follow({ ...window, left: window.left + frame.x, right: window.right + frame.x }, frame, CLEARANCE);

export function scenePanel<Key extends string>(
  scene: SceneSpec<Key>,
  index: number,
  setupOf: (values: Values<Key>) => Setup,
  layout: Omit<PanelLayout, 'size'>,
): Panel<Key, Frame> {
  const { window: home, camera } = scene;
  return {
    layout: { size: { aspect: (home.right - home.left) / (home.top - home.bottom) }, ...layout },
    draw({ values, results, traces, ghosts, own }) {
      const setup = setupOf(values);
      const lane = { index, setup, values, results, trace: at(traces, index), ghost: ghosts?.[index] };
      const zoomed =
        camera === 'zoom' && !own && zoomToFit(home, traces.flat(), point(CLEARANCE.right, CLEARANCE.top));
      const look = (frame: Frame): Window =>
        typeof camera === 'function'
          ? camera(home, frame)
          : zoomed || follow(home, frame, { ...CLEARANCE, right: own ? 4 : CLEARANCE.right });
      const floesChange = scene.floesChange ?? setup.next !== undefined;
      const floes = (course: Laid[], window: Window): Shape[] =>
        course.flatMap(({ floe }) => drawFloe(floe, window));
      return {
        window: ({ frames }) => look(at(frames, index)),
        still: (window) => [
          ...drawBergs(window, Math.min(home.top * 0.5, 2.2)),
          ...(floesChange ? [] : floes(setup.course, window)),
          ...(scene.still?.(lane, window) ?? []),
        ],
        moving({ frames, time }) {
          const frame = at(frames, index);
          const window = look(frame);
          return [
            ...(floesChange ? floes(frame.near, window) : []),
            ...drawLiveBear(frame, time, setup.tuning),
            ...drawWater(window, time * STEP),
            ...drawSplash(frame, time),
            ...(scene.moving?.(lane, frame) ?? []),
          ];
        },
      };
    },
  };
}

const flights = (trace: Frame[], style: Style): Shape[] =>
  stretches(trace, (frame, index) => {
    const before = trace[index - 1] ?? frame;
    return !before.splashed && !(frame.floe && before.floe);
  }).map((flight) => line(flight, style));

/** The path of the bear's paws through the air, over that from before the last change of tuning. */
export const drawPath = ({ trace, ghost = [] }: Lane): Shape[] => [
  ...flights(ghost, { stroke: 'muted', dash: DOTTED, alpha: 0.7 }),
  ...flights(trace, { stroke: 'blue' }),
];
