// Written by `npm run pin`.
export default {
  crossing: '220349f4',
  daily: '9b4fa5cd',
  'far-north': '66641b30',
};
