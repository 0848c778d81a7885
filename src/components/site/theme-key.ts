/** Holds "light" or "dark". The number is the format's version. */
export const THEME_KEY = 'moving-parts:theme:1';
