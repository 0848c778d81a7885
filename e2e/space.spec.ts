// 3D figures. Chromium has software WebGL here and Firefox has none, so nothing below waits on time.
import { writeLink } from '../src/formats/link.ts';
import opening from '../src/demos/fling-math/fling-me-up.ts';
import { record } from '../src/demos/kit/recording.ts';
import { Take } from '../src/demos/kit/take.ts';
import { defaultsOf } from '../src/sim/core/params.ts';
import { randomInputs } from '../src/sim/core/random-inputs.ts';
import { everyFigure, expect, figureIn, framesPass, openFigure, test } from './site.ts';

const ARTICLE = 'articles/fling-math/';
const open = (page, id) => openFigure(page, id, ARTICLE);
const panelOf = (figure, index = 0) => figure.root.locator('[data-panel]').nth(index);

test.use({ reducedMotion: 'reduce' });

/** How many pixels of the lit canvas have the orange ball's colour. */
const orangePixels = (figure) =>
  panelOf(figure).evaluate((box) => {
    const canvas = box.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter(
      (red, index) => index % 4 === 0 && red > 180 && data[index + 1] < 130 && data[index + 2] < 60,
    ).length;
  });

const watchContexts = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind.startsWith('webgl')) window.contexts.push(context);
      return context;
    };
  });

async function drag(page, from, dx, dy) {
  const { x, y, width, height } = await from.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

test('every figure of the article is lit by one WebGL context, with no complaint from a shader', async ({
  page,
}) => {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await watchContexts(page);
  await page.goto(ARTICLE);
  for (const figure of await everyFigure(page)) await figure.live();
  expect(await page.evaluate('contexts.length')).toBe(1);
  await expect(page.locator('[data-painted=lit]')).toHaveCount(await page.locator('.panel.lit').count());
  expect(await orangePixels(figureIn(page, 'fling-me-up'))).toBeGreaterThan(200);
  expect(errors).toEqual([]);
});

test('a lost context leaves a flat picture and a message, and recovers', async ({ page }) => {
  await watchContexts(page);
  const figure = await open(page, 'fling-me-up');
  const before = await figure.picture();
  await page.evaluate("void (window.loser = contexts[0].getExtension('WEBGL_lose_context')).loseContext()");
  await expect(figure.stage.getByText('not giving WebGL')).toBeVisible();
  await expect(panelOf(figure).locator('> svg')).toBeVisible();
  await page.evaluate('loser.restoreContext()');
  await expect(panelOf(figure)).toHaveAttribute('data-painted', 'lit');
  await expect(figure.stage.getByText('not giving WebGL')).toHaveCount(0);
  expect(await figure.picture()).toBe(before);
});

test('with no WebGL the poster and a message remain, and the poster follows the timeline @firefox', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  const figure = await open(page, 'fling-me-up');
  const poster = panelOf(figure).locator('> svg');
  await expect(poster).toBeVisible();
  await expect(figure.stage.getByText('not giving WebGL')).toBeVisible();
  const before = await poster.innerHTML();
  await figure.timeline.press('End');
  await expect.poll(() => poster.innerHTML()).not.toBe(before);
  expect(loaded.filter((url) => /\/lit\./.test(url))).toEqual([]);
});

test('a 3D run recorded in Node replays to the same hash @firefox', async ({ page }) => {
  const take = new Take(opening, defaultsOf(opening.params), randomInputs(5, 3000));
  const figure = await openFigure(
    page,
    'fling-me-up',
    ARTICLE + writeLink('fling-me-up', record('fling-me-up', take)),
  );
  // A different hash would be reported here instead.
  await expect(figure.notice).toContainText('Showing the run');
});

test('a 2D article loads no 3D code', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('articles/momentum/');
  for (const figure of await everyFigure(page)) await figure.live();
  expect(
    (await Promise.all(scripts)).filter((code) => /webgl|halfHeightOfCylinder|unproject/i.test(code)),
  ).toHaveLength(0);
});

test('a drag or the arrows orbit, the wheel scrolls the page, and Reset puts the camera back', async ({
  page,
}) => {
  const figure = await open(page, 'fling-me-up');
  const camera = figure.root.getByRole('slider', { name: /^Camera/ });
  const before = await figure.picture();
  await drag(page, panelOf(figure), -100, 0);
  await expect(camera).toHaveAttribute('aria-valuenow', '40');
  await figure.hasControl(false);
  await camera.press('ArrowLeft');
  await expect(camera).toHaveAttribute('aria-valuenow', '34');
  expect(await figure.picture()).not.toBe(before);
  await figure.button('Reset').click();
  await expect.poll(figure.picture).toBe(before);

  const top = await page.evaluate('scrollY');
  await panelOf(figure).hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(top + 100);
  await expect(panelOf(figure)).toHaveCSS('touch-action', /pan-y/);
});

test('a point follows the pointer and the keys, and the equation follows the point', async ({ page }) => {
  const figure = await open(page, 'two-vectors');
  const mid = figure.root.getByRole('slider', { name: 'mid link' });
  const term = page.locator('[data-figure=two-vectors][data-key=theta]');
  const [start, before] = [await mid.boundingBox(), await term.textContent()];
  await drag(page, mid, -80, -40);
  const end = await mid.boundingBox();
  expect(Math.hypot(end.x - start.x + 80, end.y - start.y + 40)).toBeLessThan(5);
  await expect(term).not.toHaveText(before);
  await figure.button('Reset').click();
  await mid.press('PageDown');
  await expect(mid).toHaveAttribute('aria-valuetext', /south -0\.8 m/);
});

test('a change of curve flings the map afresh in a worker, on the page’s own engine, and a cell plays', async ({
  page,
}) => {
  const figure = await open(page, 'ledge-map');
  const status = figure.stage.locator('.unseen[role=status]');
  await expect(status).toContainText('Turned: 25/25');
  await status.evaluate((element) => {
    window.said = [];
    new MutationObserver(() => window.said.push(element.textContent)).observe(element, { childList: true });
  });
  const pageScripts = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const started = page.waitForEvent('worker');
  for (const name of ['First key', 'Middle key'])
    await drag(page, figure.root.getByRole('slider', { name, exact: true }), 0, 160);
  await expect(status).toContainText(/Turned: (1?\d|2[0-2])\/25/);
  expect(await page.evaluate('said')).toContain('Working out the map.');
  const workerScripts = await (
    await started
  ).evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(workerScripts.length).toBeGreaterThan(1);
  expect(workerScripts.filter((url) => !pageScripts.includes(url))).toEqual([]);

  await panelOf(figure).click({ position: { x: 30, y: 130 } });
  await figure.is('playing');
  await expect(figure.field('rule')).toHaveValue('1');
  await expect(figure.field('setback')).toHaveValue('0.8');
  await expect(figure.output('time')).toHaveText('still stuck');
});

test('with no worker the map is still worked out', async ({ page }) => {
  await page.addInitScript('delete window.Worker');
  const figure = await open(page, 'pole-map');
  await figure.root.getByRole('slider', { name: 'Last key', exact: true }).press('ArrowUp');
  await framesPass(page, 2);
  await expect(figure.root.getByRole('slider', { name: 'Last key', exact: true })).toHaveAttribute(
    'aria-valuenow',
    '2',
  );
  await expect(figure.stage.locator('.unseen[role=status]')).toContainText('Turned: 25/25');
});

test('the reader flings by keyboard', async ({ page }) => {
  const figure = await open(page, 'fling-me-up');
  await figure.takeControl();
  await expect(figure.output('time')).toHaveText('still stuck');
  await page.keyboard.press('Space');
  await expect(figure.output('time')).toHaveText(/^\d.* s$/, { timeout: 60_000 });
});
