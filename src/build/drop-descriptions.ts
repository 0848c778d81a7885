import type { Plugin } from 'vite';

const DESCRIPTION = /^ +(meaning|description):\s+'(?:[^'\\]|\\.)*',$/gm;

/** A parameter's meaning and a demo's description are in the page already, so their scripts leave them out. */
export const dropDescriptions: Plugin = {
  name: 'drop-descriptions',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /src\/(sim|demos)\/.*\.ts$/ },
    handler: (code) => code.replace(DESCRIPTION, ''),
  },
};
