// The curve c(θ) as a panel, with a grip on each key and on each key's tangent.
import { DASHED, dot, label, line, multiples, point, segment, type Shape } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { clamp, length } from '../../sim/core/math.ts';
import type { Values } from '../../sim/core/params.ts';
import { evaluate, type Curve, type CurveKey } from '../../sim/fling/curve.ts';
import { curveOf, LAST_KEY, type CurveParam } from '../../sim/fling/params.ts';
import { turnAngle } from '../../sim/fling/rules.ts';
import type { Panel, RunView } from '../kit/demo.ts';
import type { Grip, SpaceDrawing } from '../space-kit/panel.ts';

const TOP = 150;
const WINDOW = { left: -12, right: LAST_KEY + 7, bottom: -26, top: TOP + 8 };
/** A tangent's arm, as a share of the plot's width. */
const ARM = 0.17;

const KEYS = [
  { name: 'First', y: 'firstTurn', slope: 'firstSlope', side: 1 },
  { name: 'Middle', x: 'middleBend', y: 'middleTurn', slope: 'middleSlope', side: 1 },
  { name: 'Last', y: 'lastTurn', slope: 'lastSlope', side: -1 },
] as const;

function tangentOf({ x, y, slope }: CurveKey, side: number): Grip['place'] {
  const run = (side * ARM) / length(1 / LAST_KEY, (0.75 * slope) / TOP);
  return point(x + run, clamp(y + run * slope, WINDOW.bottom, WINDOW.top));
}

function gripsOf(curve: Curve): Grip[] {
  return KEYS.flatMap((names, index): Grip[] => {
    const key = at(curve, index);
    const x = 'x' in names ? names.x : undefined;
    const { name, y, slope, side } = names;
    return [
      {
        label: `${name} key`,
        colour: 'purple',
        place: key,
        keys: { x, y },
        valuesAt: (place) => ({ [y]: place.y, ...(x && { [x]: place.x }) }),
      },
      {
        label: `${name} key's tangent`,
        colour: 'purple',
        small: true,
        place: tangentOf(key, side),
        keys: { y: slope },
        valuesAt: (place) => ({
          [slope]: (place.y - key.y) / (side * Math.max(side * (place.x - key.x), 0.1)),
        }),
      },
    ];
  });
}

const SCALES: Shape[] = [
  ...multiples(0, TOP, 50).flatMap((y) => [
    segment(0, y, LAST_KEY, y, { stroke: y === 0 ? 'muted' : 'rule', width: 1 }),
    label(point(0, y), `${y}°`, 'muted', { anchor: 'end', dx: -10, quiet: true }),
  ]),
  ...multiples(0, LAST_KEY, 30).map((x) =>
    label(point(x, 0), x === 0 ? 'θ = 0°' : `${x}°`, 'muted', { dy: -22, quiet: true }),
  ),
];

/** `thetaOf` gives the bend to mark on the curve. */
export function curveEditor<Key extends string, Frame>(
  aspect: number,
  thetaOf: (run: RunView<Key | CurveParam, Frame>) => number,
): Panel<Key | CurveParam, Frame> {
  const legend = [
    { label: 'c(θ)', colour: 'purple' as const },
    { label: 'φ = θ + c', colour: 'pink' as const, dash: DASHED },
  ];
  return {
    layout: { size: { aspect }, across: 2, look: 'editor', legend },
    draw(run): SpaceDrawing<Frame> {
      const curve = curveOf(run.values as Values<CurveParam>);
      const theta = Math.min(thetaOf(run), LAST_KEY);
      const extra = (x: number): number => clamp(evaluate(curve, x), WINDOW.bottom, WINDOW.top);
      const plot = (y: (x: number) => number): Grip['place'][] =>
        multiples(0, LAST_KEY, 2).map((x) => point(x, y(x)));
      return {
        window: () => WINDOW,
        still: () => [
          ...SCALES,
          segment(theta, 0, theta, TOP, { stroke: 'gold', width: 1.5 }),
          label(point(theta, TOP), 'θ', 'gold', { dx: 8, dy: -9 }),
          line(
            plot((x) => turnAngle(x, curve)),
            { stroke: 'pink', width: 2, dash: DASHED },
          ),
          line(plot(extra), { stroke: 'purple', width: 3 }),
          dot(point(theta, turnAngle(theta, curve)), 4, { fill: 'pink' }),
          ...curve.flatMap((key, index) => [
            line([key, tangentOf(key, at(KEYS, index).side)], { stroke: 'ink', width: 1 }),
            dot(key, 5, { fill: 'purple' }),
          ]),
        ],
        moving: () => [],
        grips: () => gripsOf(curve),
      };
    },
  };
}
