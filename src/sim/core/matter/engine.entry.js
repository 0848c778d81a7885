// The parts of matter-js that we use, without Render and Runner. Bundled as "#matter".
export { default as Body } from 'matter-js/src/body/Body.js';
export { default as Bounds } from 'matter-js/src/geometry/Bounds.js';
export { default as Collision } from 'matter-js/src/collision/Collision.js';
export { default as Detector } from 'matter-js/src/collision/Detector.js';
export { default as Pair } from 'matter-js/src/collision/Pair.js';
export { default as Pairs } from 'matter-js/src/collision/Pairs.js';
export { default as Resolver } from 'matter-js/src/collision/Resolver.js';
export { default as Sleeping } from 'matter-js/src/core/Sleeping.js';
