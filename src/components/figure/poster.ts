import type { Demo, PanelLayout } from '../../demos/kit/demo.ts';
import type { SpaceDrawing } from '../../demos/space-kit/panel.ts';
import type { Shape, Window } from '../../draw/shapes.ts';
import { defaultSurvey, defaultTake, posterTick } from './model.ts';

export interface PosterPanel {
  layout: PanelLayout;
  shapes: Shape[];
  window: Window;
}

/** Each panel of the demo, as it looks at one tick of its script. */
export function posterOf(demo: Demo): PosterPanel[] {
  const take = defaultTake(demo);
  const tick = posterTick(take);
  const moment = take.moment(tick);
  return demo.panels.map(({ layout, draw }) => {
    const drawing: SpaceDrawing = draw(take.view(tick));
    const window = drawing.window(moment);
    const surveyed = drawing.surveyed?.(defaultSurvey(demo)) ?? [];
    return { layout, window, shapes: [...drawing.still(window), ...surveyed, ...drawing.moving(moment)] };
  });
}
