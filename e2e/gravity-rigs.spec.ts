import { expect, openFigure, test } from './site.ts';

const PAGE = 'articles/gravity-rigs/';

test('the product of the levels follows their sliders @firefox', async ({ page }) => {
  const figure = await openFigure(page, 'four-levels', PAGE);
  for (const [key, value] of Object.entries({ lean: '90', yaw: '0', pitch: '30' }))
    await figure.slider(key).fill(value);
  // Lying on its right side, a suit that looks up by 30° looks east.
  const part = (key) => page.locator(`[data-figure=four-levels][data-key=${key}]`).first();
  await expect(part('x')).toHaveText('0.500');
  await expect(part('y')).toHaveText('0');
  await expect(part('z')).toHaveText(/0\.866/);
});

test('the reader’s own switch leaves the recipe leaning, with no WebGL asked for', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const figure = await openFigure(page, 'recipe-at-an-angle', PAGE);
  await figure.takeControl();
  await expect(figure.output('error')).toHaveText(/^0/);
  await page.keyboard.press('Space');
  await expect(figure.output('error')).toHaveText(/^30\.0/);
  expect(scripts.filter((url) => /\/lit\./.test(url))).toEqual([]);
});
