// Panels that plot a run against time.
import { horizontalScale, verticalScale } from '../../draw/axes.ts';
import { stretches } from '../../draw/marks.ts';
import {
  box,
  DASHED,
  dot,
  label,
  line,
  point,
  segment,
  type Colour,
  type Shape,
  type Window,
} from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import type { Point } from '../../sim/core/math.ts';
import type { Values } from '../../sim/core/params.ts';
import type { LegendEntry, Panel, Ticked } from './demo.ts';

export interface Series<Frame> extends LegendEntry {
  /** The last, unless given. */
  variant?: number;
  value(frame: Frame): number;
  /** Draws only the ticks that pass. */
  when?(frame: Frame, previous: Frame): boolean;
}

export interface Guide {
  label: string;
  value: number;
  colour: Colour;
}

export interface TimePlot<Key extends string, Frame> {
  caption: string;
  series: Series<Frame>[];
  guides?(values: Values<Key>): Guide[];
  /** The scale covers at least this, so that it holds still for small changes. */
  range: [low: number, high: number];
  height?: number;
}

const playhead = (seconds: number, { bottom, top }: Window): Shape =>
  segment(seconds, bottom, seconds, top, { stroke: 'muted', width: 1 });

export function timePlot<Key extends string, Frame extends Ticked>(
  plot: TimePlot<Key, Frame>,
): Panel<Key, Frame> {
  const { caption, series, range, height = 104 } = plot;
  const legend = series
    .filter(({ label }) => label)
    .map(({ label, colour, dash }) => ({ label, colour, dash }));
  return {
    layout: { size: { height }, caption, legend },
    draw({ values, traces, ghosts, ticks, step }) {
      const curves = series.map((one) => curvesOf(one, traces, step));
      const guides = plot.guides?.(values) ?? [];
      const heights = [
        ...range,
        ...curves.flat(2).map(({ y }) => y * 1.05),
        ...guides.map(({ value }) => value * 1.2),
      ];
      const window = {
        left: ticks[0] * step,
        right: ticks[1] * step,
        bottom: Math.min(...heights),
        top: Math.max(...heights),
      };
      const inside = ({ x, y }: Point): boolean => x <= window.right && y >= window.bottom && y <= window.top;
      return {
        window: () => window,
        still: () => [
          ...verticalScale(window),
          ...horizontalScale(window, 's'),
          ...guides.flatMap((guide) => drawGuide(guide, window)),
          ...series.flatMap((one) =>
            (ghosts ? curvesOf(one, ghosts, step) : [])
              .flatMap((curve) => stretches(curve, inside))
              .map((curve) => line(curve.filter(inside), { stroke: one.colour, width: 1.5, alpha: 0.3 })),
          ),
          ...series.flatMap(({ colour, dash }, index) =>
            at(curves, index).map((curve) => line(curve, { stroke: colour, width: 2.5, dash })),
          ),
        ],
        moving: ({ time, frames }) => [
          playhead(time * step, window),
          ...series.flatMap((one) => {
            const { variant = -1, colour } = one;
            const frame = at(frames, variant);
            const previous = at(traces, variant)[frame.tick - ticks[0] - 1] ?? frame;
            if (one.when?.(frame, previous) === false) return [];
            return dot(point(time * step, one.value(frame)), 4.5, {
              fill: colour,
              stroke: 'page',
              width: 1.5,
            });
          }),
        ],
      };
    },
  };
}

function curvesOf<Frame extends Ticked>(series: Series<Frame>, traces: Frame[][], step: number): Point[][] {
  const trace = at(traces, series.variant ?? -1);
  return stretches(trace, (frame, index) => series.when?.(frame, trace[index - 1] ?? frame) ?? true).map(
    (stretch) => stretch.map((frame) => point(frame.tick * step, series.value(frame))),
  );
}

function drawGuide({ label: text, value, colour }: Guide, { left, right }: Window): Shape[] {
  return [
    segment(left, value, right, value, { stroke: colour, width: 1.25, dash: DASHED }),
    label(point(right, value), text, colour, { anchor: 'end', dy: 9 }),
  ];
}

export interface Flag<Frame> {
  label: string;
  colour: Colour;
  /** The last, unless given. */
  variant?: number;
  on(frame: Frame): boolean;
}

const STRIP_PIXELS = 32;

/** One strip per flag, filled on the ticks when it is true. */
export function flagStrips<Key extends string, Frame extends Ticked>(
  flags: Flag<Frame>[],
): Panel<Key, Frame> {
  return {
    layout: { size: { height: flags.length * STRIP_PIXELS } },
    draw({ traces, ticks, step }) {
      const window = { left: ticks[0] * step, right: ticks[1] * step, bottom: -flags.length - 0.08, top: 0 };
      const strip = (flag: Flag<Frame>, row: number): Shape[] => {
        const [bottom, top] = [-row - 1, -row - 0.72];
        return [
          label(point(window.left, top), flag.label, flag.colour, { anchor: 'start', dy: 8 }),
          box(window.left, bottom, window.right, top, { fill: 'rule', alpha: 0.6 }),
          ...stretches(at(traces, flag.variant ?? -1), (frame) => flag.on(frame)).map((on) =>
            box(at(on, 0).tick * step, bottom, at(on, -1).tick * step, top, { fill: flag.colour }),
          ),
        ];
      };
      return {
        window: () => window,
        still: () => [...flags.flatMap(strip), ...horizontalScale(window, 's')],
        moving: ({ time }) => [playhead(time * step, window)],
      };
    },
  };
}
