// The parts of crashcat that we use. Bundled as "#crashcat".
export {
  addBroadphaseLayer,
  addObjectLayer,
  box,
  capsule,
  ConstraintSpace,
  createWorld,
  createWorldSettings,
  dof,
  enableCollision,
  MotionType,
  pointConstraint,
  registerConstraints,
  registerShapes,
  rigidBody,
  sphere,
  updateWorld,
} from 'crashcat';
