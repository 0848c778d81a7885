// Written by `npm run pin`.
export default {
  downhill: 'e542dff7',
  tightrope: '561201dc',
  ferries: '55577b42',
  treadmill: '06036a28',
  lodestone: '25787d99',
  'pop-up': 'd25920ba',
  eruption: 'eb1a51bf',
};
