import type { Frame } from '../../sim/snowball/frame.ts';
import type { SnowballKey } from '../../sim/snowball/params.ts';
import { timePlot, type Series } from '../kit/charts.ts';
import type { Panel } from '../kit/demo.ts';

/** Horizontal velocity against time, with the top speed marked. */
export function speedPlot(
  series: Partial<Series<Frame>>[] = [{}],
  range: [number, number] = [0, 10],
  height?: number,
): Panel<SnowballKey, Frame> {
  return timePlot({
    caption: 'Velocity, tiles/s',
    series: series.map((one) => ({ label: '', colour: 'blue', value: ({ vx }) => vx, ...one })),
    guides: ({ groundSpeed }) => [{ label: 'top speed', value: groundSpeed, colour: 'purple' }],
    range,
    height,
  });
}
