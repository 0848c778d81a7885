// Written by `npm run pin`.
export default {
  induction: '6905eb30',
  drum: '7de7429f',
  hollow: '4bef60b8',
  shards: 'b857a7cf',
  daily: '932955c3',
};
