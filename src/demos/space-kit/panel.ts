// What a 3D figure adds to a demo. The code that acts on it loads only for a demo that is `spatial`.
import type { Colour, Shape } from '../../draw/shapes.ts';
import { windowOf, type Lens } from '../../draw/space/camera.ts';
import { flatPicture } from '../../draw/space/flat.ts';
import type { Space } from '../../draw/space/forms.ts';
import type { Point } from '../../sim/core/math.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Drawing, Moment, Panel, PanelLayout, RunView, Ticked } from '../kit/demo.ts';

/** Something to drag in any panel. Its values are snapped and clamped to their parameters. */
export interface Grip {
  label: string;
  colour: Colour;
  /** In the panel's window. */
  place: Point;
  /** The parameters that the arrow keys change, and the one for Page Up and Page Down. */
  keys: { x?: string; y: string; z?: string };
  small?: boolean;
  valuesAt(place: Point): Values;
}

/** Whether each case of a survey succeeded. Undefined until it has been run. */
export type Outcomes = readonly (boolean | undefined)[];

/** Many runs for one picture. They are made at build time for the defaults, and in a worker for other values. */
export interface Survey<Key extends string = string> {
  /** The demo's own `import.meta.url`, from which the worker loads it. */
  source: string;
  size: number;
  /** All that a case depends on. It is run again only when this changes. */
  inputsOf(values: Values<Key>, index: number): unknown;
  run(values: Values<Key>, index: number): boolean;
  /** The outcomes in words, for those who cannot see them. */
  summary(outcomes: Outcomes): string;
}

export interface SpaceDrawing<Frame = Ticked> extends Drawing<Frame> {
  /** Replaces `moving` in the browser, where the reader can orbit it. */
  space?(moment: Moment<Frame>): Space;
  /** A 3D panel's are given its lens. */
  grips?(lens?: Lens): Grip[];
  /** Drawn over `still`. */
  surveyed?(outcomes: Outcomes): Shape[];
  /** The values to play when the reader clicks here. */
  pick?(place: Point): Values | undefined;
}

type Layout = Omit<PanelLayout, 'size'> & { aspect: number };

export function spacePanel<Key extends string, Frame>(
  { aspect, ...layout }: Layout,
  draw: (
    run: RunView<Key, Frame>,
  ) => Required<Pick<SpaceDrawing<Frame>, 'space'>> & Pick<SpaceDrawing, 'grips'>,
): Panel<Key, Frame> {
  const window = windowOf(aspect);
  return {
    layout: { look: 'lit', ...layout, size: { aspect } },
    draw(run): SpaceDrawing<Frame> {
      const drawing = draw(run);
      return {
        ...drawing,
        window: () => window,
        still: () => [],
        moving: (moment) => flatPicture(drawing.space(moment)),
      };
    },
  };
}
