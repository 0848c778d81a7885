// Written by `npm run pin`.
export default {
  leapfrog: '07303b4a',
  'up-and-over': '213c5cad',
  maypoles: '16a02de7',
  'stepping-stones': 'a2e10d57',
  'hanging-gardens': '8df57046',
  'long-way-home': '8346db5f',
};
