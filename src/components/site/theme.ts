import { sayOnPage } from './page-notice.ts';
import { THEME_KEY } from './theme-key.ts';

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  try {
    localStorage.setItem(THEME_KEY, dataset.theme);
  } catch {
    sayOnPage('This browser is not saving settings, so the theme lasts only for this page.');
  }
}
