import { ANIMATED } from '../../sim/marble/first-tries.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawSeat, ferryRide, RIDE_WINDOW } from '../marble-kit/ferry-ride.ts';
import { fell, topSpeed } from '../marble-kit/readouts.ts';

export default marbleDemo({
  revision: '5e633c0d',
  title: 'The platform leaves without it',
  description:
    'Two marbles rest on ferries. The upper ferry slides out from under its marble, which does not even turn. The lower one takes its marble along.',
  defaults: { grip: 1.5 },
  sliders: ['grip'],
  course: ferryRide(5),
  setup: () => ({ lives: 1 }),
  lanes: [
    { caption: 'Moved by an animation', setup: () => ({ rules: ANIMATED }), fault: fell },
    { caption: 'What a player expects' },
  ],
  script: () => hold(NOTHING, 5),
  poster: 0.25,
  view: { window: RIDE_WINDOW, marks: drawSeat },
  readouts: [
    topSpeed('speed', 'Upper: top speed', 'blue', 0),
    topSpeed('carriedSpeed', 'Lower: top speed', 'blue'),
  ],
});
