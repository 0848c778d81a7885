import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    debian: 'chromium',
  },
  firefox: { setting: 'FIREFOX_PATH', commands: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
};

export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[];

export const debianPackage = (name: BrowserName): string => BROWSERS[name].debian;

export function onPath(command: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

/** From a setting, or from PATH. Undefined leaves the choice to Playwright's own download. */
export function findBrowser(name: BrowserName): string | undefined {
  const { setting, commands } = BROWSERS[name];
  return process.env[setting] || commands.map(onPath).find(Boolean);
}

/** Keeps Chromium from calling home, which only slows a test down. */
export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
