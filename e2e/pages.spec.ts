import AxeBuilder from '@axe-core/playwright';
import { everyFigure, expect, FIGURE_PAGES, PAGES, test } from './site.ts';

test.use({ reducedMotion: 'reduce' });

// One test a page, because starting every figure is most of the cost.
for (const path of PAGES) {
  test(`/${path} passes axe in both themes, is well punctuated, and fits 320 px`, async ({ page }) => {
    await page.goto(path);
    for (const figure of await everyFigure(page)) await figure.live();

    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ['violations'] })
        .analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        colorScheme,
      ).toEqual([]);
    }

    const prose = await page.locator('main :is(p, li, td):not(figure *)').allInnerTexts();
    expect(prose.filter((text) => /\S +[,.:;](\s|$)/.test(text))).toEqual([]);

    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

for (const path of FIGURE_PAGES) {
  test(`every figure of /${path} fits the window, loads without a shift, and works by keyboard alone`, async ({
    page,
  }) => {
    await page.goto(path);
    const figures = await everyFigure(page);
    const heights = () =>
      Promise.all(figures.map(({ root }) => root.evaluate((element) => element.offsetHeight)));
    const asPosters = await heights();
    for (const figure of figures) await figure.live();
    expect(await heights()).toEqual(asPosters);
    expect(Math.max(...asPosters)).toBeLessThanOrEqual(720);

    const press = (key) => page.keyboard.press(key);
    async function tabTo(target) {
      for (let tabs = 0; tabs < 60; tabs++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await press('Tab');
      }
      throw new Error(`Tab never reached ${target}`);
    }

    for (const figure of figures) {
      await figure.live();
      if ((await figure.stage.getAttribute('tabindex')) !== null) {
        await tabTo(figure.stage);
        await press('Enter');
        await figure.hasControl();
        await press('Escape');
        await figure.hasControl(false);
      }
      // A game has no timeline or sliders, and tests of its own.
      if ((await figure.timeline.count()) === 0) continue;
      await tabTo(figure.button('Reset'));
      await press('Enter');
      await press('Shift+Tab');
      await press('Home');
      await expect(figure.timeline).toHaveValue('0');
      await press('ArrowRight');
      await expect(figure.timeline).toHaveValue('1');
      await press('Shift+Tab');
      await press('Enter');
      await figure.is('playing');
      await press('Enter');
      await figure.is('paused');
      for (const slider of await figure.root.locator('.slider input[type=range]').all()) {
        await tabTo(slider);
        await press('End');
        await expect(figure.field(await slider.getAttribute('name'))).toHaveValue(
          await slider.getAttribute('max'),
        );
      }
      await figure.is('paused');
    }
  });
}

test('a screen reader gets each equation once, named sliders, described stages and no chatter', async ({
  page,
}) => {
  await page.goto('articles/long-jump/');
  const equations = await page.locator('.equation, .math').count();
  expect(equations).toBeGreaterThan(5);
  await expect(page.locator('math')).toHaveCount(equations);
  await expect(page.locator('.katex-html[aria-hidden=true]')).toHaveCount(equations);
  const arc = page.locator('#figure-jump-arc');
  await expect(arc.getByRole('slider', { name: 'Gravity' })).toHaveAttribute(
    'aria-valuetext',
    '40 tiles per second squared',
  );
  await expect(arc.getByRole('application')).toHaveAccessibleName(/key held throughout/);
  await expect(page.locator('output:not([aria-live=off])')).toHaveCount(0);
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the posters, readouts and equations are there', async ({ page }) => {
    await page.goto('articles/long-jump/');
    const arc = page.locator('#figure-jump-arc');
    await expect(arc).toHaveAttribute('data-state', 'poster');
    await expect(arc.locator('[data-panel] > svg')).toBeVisible();
    await expect(arc.locator('output[name=apex]')).toHaveText('3.25 tiles');
    await expect(page.locator('[data-key=predictedApex]')).toHaveText('3.25');
  });
});
