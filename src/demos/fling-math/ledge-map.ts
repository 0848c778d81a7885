import { AT_LEDGE } from '../fling-kit/places.ts';
import { poseMapDemo } from '../fling-kit/pose-map.ts';

export default poseMapDemo({
  revision: '06c3ce3c',
  title: 'Every pose at the ledge',
  description:
    'Three maps of starting poses at the ledge, one for each rule, show which flings succeed. Under them are the curve and the chosen fling.',
  source: import.meta.url,
  place: AT_LEDGE,
  x: 'swing',
  y: 'setback',
});
