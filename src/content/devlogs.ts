export interface Devlog {
  title: string;
  by: string;
  url?: string;
}

/** The devlogs that the articles take their facts from. */
export const DEVLOGS = {
  'north-pole': { title: 'Welcome to the North Pole, parts 1 and 2', by: 'fre and catie-jo' } as Devlog,
  'polar-bear': {
    title: 'Xmas game part 1',
    by: 'thomas.milburn.info',
    url: 'https://thomas.milburn.info/2015/11/23/xmas-game-part-1/',
  },
  eruptoid: {
    title: 'Safe Places to Respawn; Physics and Animation do not work Thusly!',
    by: 'Joel Kolodziej, Specter Industries',
    url: 'http://specterindustries.blogspot.com/2015/09/safe-places-to-respawn.html',
  },
  'fling-to-the-finish': {
    title: 'Fling to the Finish: Gameplay, General Systems & Architecture',
    by: 'utkarshdwivedi.com',
    url: 'https://utkarshdwivedi.com/fling-to-the-finish-systems-architecture',
  },
  'delta-g-arena': {
    title: 'November 2014 - Delta g Arena',
    by: 'maximumverbosity.net',
    url: 'http://maximumverbosity.net/1GAM/2014/11/',
  },
};
