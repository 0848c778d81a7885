// Forms as flat shapes, far ones first: for posters, and for browsers with no WebGL.
import { TURN } from '../../sim/core/math.ts';
import { tilted } from '../../sim/core/space/solids.ts';
import { add, along, dot, subtract, UP, vector, type Vector } from '../../sim/core/space/vector.ts';
import { ellipse, point, polygon, type Shape } from '../shapes.ts';
import { lensOf, type Lens } from './camera.ts';
import { FILM, type Ball, type Form, type Rod, type Slab, type Space } from './forms.ts';

const AXES = ['x', 'y', 'z'] as const;
/** How much darker than its top a slab's sides are. */
const SHADE = { x: 0.12, y: 0, z: 0.2 };
/** Metres. A smaller ball is a detail of another, and gets no shading or shadow of its own. */
const DETAIL = 0.3;

const toLocal = ({ centre, tilt }: Slab, place: Vector): Vector => tilted(subtract(place, centre), -tilt);
const toWorld = ({ centre, tilt }: Slab, local: Vector): Vector => add(centre, tilted(local, tilt));
const topOf = ({ centre, half, tilt, level }: Slab): number =>
  level ?? dot(centre, tilted(UP, tilt)) + half.y;
const footOf = (form: Ball | Rod): Vector => (form.kind === 'ball' ? form.centre : form.from);

export function flatPicture({ camera, forms, marks }: Space): Shape[] {
  const lens = lensOf(camera);
  return [...flatShapes(forms, lens), ...marks(lens)];
}

export function flatShapes(forms: readonly Form[], lens: Lens): Shape[] {
  const slabs = forms
    .filter((form) => form.kind === 'block')
    .sort(
      (a, b) => Math.round(1000 * (topOf(a) - topOf(b))) || lens.depthOf(b.centre) - lens.depthOf(a.centre),
    );
  const round = forms
    .filter((form) => form.kind !== 'block')
    .sort((a, b) => lens.depthOf(footOf(b)) - lens.depthOf(footOf(a)));
  const hidden = new Set(
    round.filter((form) =>
      slabs.some((slab) => hides(slab, form.kind === 'ball' ? form.centre : form.to, lens.eye)),
    ),
  );
  const draw = (form: Ball | Rod): Shape[] =>
    form.kind === 'ball' ? drawBall(form, lens) : [drawRod(form, lens)];
  return [
    ...[...hidden].flatMap(draw),
    ...slabs.flatMap((slab) => drawSlab(slab, lens)),
    ...round.flatMap((form) =>
      form.kind === 'ball' && form.radius > DETAIL && !form.airy ? shadow(form, slabs, lens) : [],
    ),
    ...round.filter((form) => !hidden.has(form)).flatMap(draw),
  ];
}

/** Whether the line from a point to the eye passes through a slab. */
function hides(slab: Slab, place: Vector, eye: Vector): boolean {
  const [from, to] = [toLocal(slab, place), toLocal(slab, eye)];
  let [enters, leaves] = [0, 1];
  for (const axis of AXES) {
    const crossings = [-1, 1].map((side) => (side * slab.half[axis] - from[axis]) / (to[axis] - from[axis]));
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  return enters < leaves && enters > 0;
}

function drawSlab(slab: Slab, lens: Lens): Shape[] {
  const { half, colour } = slab;
  const eye = toLocal(slab, lens.eye);
  return AXES.flatMap((axis, index) => {
    if (Math.abs(eye[axis]) <= half[axis] || (half.y === FILM && axis !== 'y')) return [];
    const [u = 'x', v = 'x'] = [AXES[(index + 1) % 3], AXES[(index + 2) % 3]];
    const corners = [-1, 1, 1, -1].map((side, corner) => {
      const signs = { ...half, [axis]: Math.sign(eye[axis]), [u]: side, [v]: corner < 2 ? -1 : 1 };
      return lens.project(toWorld(slab, vector(signs.x * half.x, signs.y * half.y, signs.z * half.z)));
    });
    const face = polygon(corners, { fill: colour });
    return SHADE[axis] > 0 ? [face, polygon(corners, { fill: 'coal', alpha: SHADE[axis] })] : [face];
  });
}

function drawBall({ centre, radius, squash, colour, airy }: Ball, lens: Lens): Shape[] {
  const place = lens.project(centre);
  const size = radius * lens.scaleAt(centre);
  const body = ellipse(place, size, size * squash, { fill: colour });
  if (radius <= DETAIL || airy) return [body];
  const light = point(place.x - size * 0.14, place.y + size * 0.2 * squash);
  return [body, ellipse(light, size * 0.68, size * 0.68 * squash, { fill: 'snow', alpha: 0.16 })];
}

function drawRod({ from, to, radius, colour }: Rod, lens: Lens): Shape {
  const [start, end] = [lens.project(from), lens.project(to)];
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const parts = radius > DETAIL ? 6 : 2;
  const outline = [to, from].flatMap((tip, side) => {
    const [{ x, y }, size] = [lens.project(tip), radius * lens.scaleAt(tip)];
    return Array.from({ length: parts + 1 }, (_, part) => {
      const angle = heading + Math.PI * (side + part / parts - 0.5);
      return point(x + size * Math.cos(angle), y + size * Math.sin(angle));
    });
  });
  return polygon(outline, { fill: colour });
}

/** A disc on the highest slab under a ball. */
function shadow({ centre, radius }: Ball, slabs: Slab[], lens: Lens): Shape[] {
  const under = slabs.findLast((slab) => hides(slab, centre, along(centre, tilted(UP, slab.tilt), -20)));
  if (!under) return [];
  const { x, z } = toLocal(under, centre);
  const rim = Array.from({ length: 10 }, (_, index) => {
    const angle = (index * TURN) / 10;
    return lens.project(
      toWorld(under, vector(x + radius * Math.cos(angle), under.half.y, z + radius * Math.sin(angle))),
    );
  });
  return [polygon(rim, { fill: 'coal', alpha: 0.2 })];
}
