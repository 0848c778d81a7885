import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const css = readFileSync('src/styles/tokens.css', 'utf8');
const TEXT = ['ink', 'muted', 'blue', 'teal', 'green', 'gold', 'orange', 'red', 'pink', 'purple'];

function luminance(token, theme) {
  const hex = new RegExp(`--${token}: light-dark\\(#(\\w+), #(\\w+)\\)`).exec(css)[theme];
  const [r, g, b] = hex
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

// Labels on a canvas are out of axe's sight, so the palette itself is checked.
test.each(TEXT)('%s has AA contrast on every background, in both themes', (token) => {
  for (const theme of [1, 2]) {
    for (const background of ['page', 'raised', 'sky', 'hill']) {
      const [low, high] = [luminance(token, theme), luminance(background, theme)].sort((a, b) => a - b);
      expect((high + 0.05) / (low + 0.05), `${background}, theme ${theme}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});
