// How far from upright each lane ends, for every yaw. Each point is a switch of its own.
import { horizontalScale, verticalScale } from '../../draw/axes.ts';
import { dot, line, multiples, point, type Colour } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { angleBetween, SOUTH } from '../../sim/core/space/vector.ts';
import { UNTURNED, upOf } from '../../sim/gravity/quaternion.ts';
import { newRig, settled } from '../../sim/gravity/rig.ts';
import { RULES, type Rules } from '../../sim/gravity/suit.ts';
import type { RigPanel } from './demo.ts';

function errorAt(yaw: number, rules: Partial<Rules>): number {
  const rig = newRig(UNTURNED, yaw);
  ({ ...RULES, ...rules }).switchDown(rig, SOUTH, 1);
  return angleBetween(upOf(settled(rig)), SOUTH);
}

export function errorPlot(
  widest: number,
  series: { label: string; colour: Colour; rules: Partial<Rules> }[],
): RigPanel {
  const window = { left: -widest, right: widest, bottom: -2, top: widest };
  return {
    layout: {
      size: { height: 76 },
      caption: 'Degrees off upright, by yaw',
      legend: series.map(({ label, colour }) => ({ label, colour })),
    },
    draw: ({ values: { yaw } }) => ({
      window: () => window,
      still: () => [
        ...verticalScale(window),
        ...horizontalScale(window, '°'),
        ...series.map(({ colour, rules }) =>
          line(
            multiples(-widest, widest, 5).map((x) => point(x, errorAt(x, rules))),
            { stroke: colour, width: 2.5 },
          ),
        ),
        ...series.map(({ rules }, index) =>
          dot(point(yaw, errorAt(yaw, rules)), 4.5, {
            fill: at(series, index).colour,
            stroke: 'page',
            width: 1.5,
          }),
        ),
      ],
      moving: () => [],
    }),
  };
}
