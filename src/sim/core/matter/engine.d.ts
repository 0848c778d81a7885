export { Axes, Body, Collision, Common, Composite, Engine, Pair, Sleeping, Vertices } from 'matter-js';
