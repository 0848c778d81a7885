// The parts of matter-js that we use, without Render and Runner. Bundled as "#matter".
export { default as Axes } from 'matter-js/src/geometry/Axes.js';
export { default as Body } from 'matter-js/src/body/Body.js';
export { default as Collision } from 'matter-js/src/collision/Collision.js';
export { default as Common } from 'matter-js/src/core/Common.js';
export { default as Composite } from 'matter-js/src/body/Composite.js';
export { default as Engine } from 'matter-js/src/core/Engine.js';
export { default as Pair } from 'matter-js/src/collision/Pair.js';
export { default as Sleeping } from 'matter-js/src/core/Sleeping.js';
export { default as Vertices } from 'matter-js/src/geometry/Vertices.js';
