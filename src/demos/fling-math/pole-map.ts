import { AT_POLE } from '../fling-kit/places.ts';
import { poseMapDemo } from '../fling-kit/pose-map.ts';

export default poseMapDemo({
  revision: '65665ab6',
  title: 'Every pose at the pole',
  description:
    'Three maps of starting poses at the pole, one for each rule, show which flings succeed. Under them are the curve and the chosen fling.',
  source: import.meta.url,
  place: AT_POLE,
  x: 'wrap',
  y: 'reach',
});
