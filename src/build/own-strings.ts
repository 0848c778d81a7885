import type { Plugin } from 'vite';

/** Gives each game its own copy of the strings file, so that tree shaking leaves it only its own words. */
export const ownStrings: Plugin = {
  name: 'own-strings',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId(source, importer = '') {
    const [, games, slug] = /^(.*\/src\/games)\/([^/]+)\//.exec(importer) ?? [];
    return slug && source === '../strings.ts' ? `${games}/strings.ts?${slug}` : undefined;
  },
};
