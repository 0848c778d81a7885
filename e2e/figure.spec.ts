import { expect, figureIn, framesPass, openFigure, test } from './site.ts';

test('a slider reruns the script, and the readouts and the equation follow', async ({ page }) => {
  const arc = await openFigure(page);
  await arc.button('Pause').click();
  const before = await arc.picture();
  await arc.slider('impulse').fill('12');
  await expect(arc.output('apex')).toHaveText('3.75 tiles');
  await expect(arc.output('predictedApex')).toHaveText('3.75 tiles');
  await expect(page.locator('[data-figure=jump-arc][data-key=predictedApex]')).toHaveText('3.75');
  await expect(page.locator('[data-figure=jump-arc][data-key=impulse]').first()).toHaveText('12');
  expect(await arc.picture()).not.toBe(before);
  await arc.button('Reset').click();
  await expect(arc.slider('impulse')).toHaveValue('11');
  await expect(arc.output('apex')).toHaveText('3.25 tiles');
});

test('typed values are read as people type them, and bad ones say why', async ({ page }) => {
  const arc = await openFigure(page);
  const type = async (text) => {
    await arc.field('maxHold').fill(text);
    await arc.field('maxHold').press('Enter');
  };
  for (const [text, value] of [
    ['0,25', '0.25'],
    [' .15 ', '0.15'],
  ]) {
    await type(text);
    await expect(arc.slider('maxHold')).toHaveValue(value);
  }
  const problem = arc.root.locator('.slider [role=alert]');
  for (const [text, why] of [
    ['', /needs a number/],
    ['-2', /from 0 to 0.6 s/],
    ['abc', /needs a number/],
    ['9', /from 0 to 0.6 s/],
    ['1e999', /needs a number/],
  ]) {
    await type(text);
    await expect(problem).toHaveText(why);
    await expect(arc.field('maxHold')).toHaveValue('0.15');
  }
  await arc.slider('maxHold').fill('0.3');
  await expect(problem).toHaveCount(0);
});

test('Step moves one tick, and the timeline shows the same picture for the same tick', async ({ page }) => {
  const arc = await openFigure(page);
  await arc.timeline.fill('20');
  await arc.is('paused');
  await arc.choose('Step');
  await expect(arc.timeline).toHaveValue('21');
  const stepped = await arc.picture();
  await arc.timeline.fill('3');
  expect(await arc.picture()).not.toBe(stepped);
  await arc.timeline.fill('21');
  expect(await arc.picture()).toBe(stepped);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the picture is sharp at any size, and the apex goes where it is dragged', async ({ page }) => {
    const solver = await openFigure(page, 'solve-jump');
    const density = () =>
      solver.root
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    await page.setViewportSize({ width: 700, height: 720 });
    await expect.poll(density).toBeCloseTo(2, 2);
    await solver.live();

    const handle = solver.root.getByRole('slider', { name: 'Apex' });
    const box = await solver.stage.boundingBox();
    // The stage shows 13.4 by 6 tiles from (−1, 5.5), and the ball runs at 7 tiles/s.
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(
      box.x + (box.width * (1 + 7 * 0.4)) / 13.4,
      box.y + (box.height * (5.5 - 3.5)) / 6,
      { steps: 3 },
    );
    await page.mouse.up();
    await expect(solver.output('apex')).toHaveText('3.50 tiles');
    await expect(solver.output('riseTime')).toHaveText('0.400 s');
    await handle.press('ArrowUp');
    await expect(solver.output('apex')).toHaveText('3.55 tiles');
  });
});

test('the script comes back with the tuning kept, by itself if nothing was played', async ({ page }) => {
  const arc = await openFigure(page);
  await arc.slider('impulse').fill('12');
  await arc.takeControl();
  await page.keyboard.press('Escape');
  await expect(arc.output('predictedApex')).toHaveText('3.75 tiles');
  await arc.takeControl();
  await page.keyboard.down('ArrowLeft');
  await arc.ticksPass(3);
  await arc.button('Back to the script').click();
  await expect(arc.output('predictedApex')).toHaveText('3.75 tiles');
});

test('the layer matrix is editable', async ({ page }) => {
  const matrix = await openFigure(page, 'layer-matrix', 'articles/detectors/');
  await matrix.root.getByRole('checkbox', { name: 'Detectors and Pickups' }).press('Space');
  await expect(matrix.output('jumps')).toHaveText('2');
});

test('a challenge is ticked when it is met', async ({ page }) => {
  const wall = await openFigure(page, 'over-the-wall');
  await expect(wall.root.locator('[data-met]')).toHaveCount(0);
  await wall.slider('maxHold').fill('0.18');
  await wall.slider('impulse').fill('15');
  await expect(wall.root.locator('[data-met]')).toHaveText(/under 0.2 s/);
});

test('figures that are paused or out of view ask for no frames', async ({ page }) => {
  await page.addInitScript(() => {
    const native = requestAnimationFrame;
    window.asked = 0;
    // The page's callback has a name, and the test's own waits do not.
    window.requestAnimationFrame = (callback) => ((window.asked += callback.name ? 1 : 0), native(callback));
  });
  async function askedInTenFrames() {
    const before = await page.evaluate(() => window.asked);
    await framesPass(page, 10);
    return (await page.evaluate(() => window.asked)) - before;
  }
  const home = await openFigure(page, 'snow-day', '');
  await home.is('playing');
  expect(await askedInTenFrames()).toBeGreaterThan(5);
  await home.button('Pause').click();
  expect(await askedInTenFrames()).toBe(0);
  await home.button('Play').click();
  await page.locator('footer').scrollIntoViewIfNeeded();
  await home.is('paused');
  expect(await askedInTenFrames()).toBe(0);
});

test('under reduced motion a figure waits for Play, and in print it is a poster', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const arc = await openFigure(page);
  const tick = await arc.tick();
  await framesPass(page, 20);
  expect(await arc.tick()).toBe(tick);
  await arc.button('Play').click();
  await expect.poll(arc.tick).not.toBe(tick);
  await page.emulateMedia({ media: 'print' });
  await expect(arc.root.locator('[data-panel] > svg')).toBeVisible();
  await expect(arc.root.locator('canvas').first()).toBeHidden();
});

for (const script of ['jump-arc', 'Shell']) {
  test(`when ${script}.js fails to load the poster stays, and Retry mends it`, async ({ page }) => {
    await page.route(`**/_astro/${script}.*.js*`, (route) => route.abort());
    await page.goto('articles/long-jump/#figure-jump-arc');
    const arc = figureIn(page, 'jump-arc');
    await arc.is('failed');
    await expect(arc.root.locator('[data-panel] > svg')).toBeVisible();
    await page.unrouteAll();
    await arc.button('Retry').click();
    await arc.is('playing');
  });
}

test('a figure that throws says so, goes back to its poster, and harms no other', async ({ page }) => {
  const arc = await openFigure(page);
  await arc.root
    .locator('canvas')
    .last()
    .evaluate((canvas) => {
      canvas.getContext('2d').beginPath = () => {
        throw new Error('broken canvas');
      };
    });
  await arc.is('failed');
  await expect(arc.root.getByRole('alert')).toContainText('could not run');
  await expect(arc.root.locator('[data-panel] > svg')).toBeVisible();
  await (await figureIn(page, 'hold-fan').live()).is('playing');
});

test('a value that is set before the code arrives is kept', async ({ page }) => {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route('**/_astro/Shell.*.js', async (route) => route.continue(await allowed));
  await page.goto('articles/long-jump/#figure-jump-arc', { waitUntil: 'domcontentloaded' });
  const arc = figureIn(page, 'jump-arc');
  await arc.slider('impulse').fill('12');
  allow();
  await expect(arc.output('apex')).toHaveText('3.75 tiles');
});

test('figures start after an anchor jump and after the Back button', async ({ page }) => {
  await page.goto('articles/long-jump/#the-wall-boost');
  await figureIn(page, 'wall-boost').is('playing');
  await page.goto('credits/');
  await page.goBack();
  await (await figureIn(page, 'wall-boost').live()).is('playing');
});
