import { readFileSync } from 'node:fs';
import { serveSite } from '../src/build/serve.ts';
import { article, buildCopy } from '../src/testing/site-copy.ts';
import { expect, figureIn, openFigure, test } from './site.ts';

const background = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
const switchTheme = (page) => page.getByRole('button', { name: /light and dark/ }).click();
const DARK = 'rgb(19, 25, 34)';

test('the home page plays, and leads through the articles in order @firefox', async ({ page }) => {
  await (await openFigure(page, 'snow-day', '')).is('playing');
  await page.getByRole('link', { name: 'Detectors' }).click();
  await expect(page.locator('h1')).toHaveText('Detectors');
  await page.locator('a[rel=next]').click();
  await expect(page.locator('h1')).toHaveText('Momentum');
  await expect(page.locator('a[rel=prev]')).toContainText('Detectors');
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Three sizes' }).click();
  await figureIn(page, 'three-sizes').is('playing');
});

test('the theme switch repaints the figures and is remembered', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const home = await openFigure(page, 'snow-day', '');
  const light = await home.picture();
  await switchTheme(page);
  await expect.poll(home.picture).not.toBe(light);
  await page.goto('credits/');
  expect(await background(page)).toBe(DARK);
});

test('with storage blocked, everything plays and the page says that it is not saving', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await (await openFigure(page, 'snow-day', '')).is('playing');
  await switchTheme(page);
  expect(await background(page)).toBe(DARK);
  await expect(page.locator('.page-notice')).toContainText('not saving');
});

test('search finds a section, and keeps a query as text', async ({ page }) => {
  await page.goto('search/?q=coyote');
  await expect(page.getByRole('link', { name: 'Detectors: Tolerance at a ledge' })).toBeVisible();
  await page.getByRole('searchbox').fill('<b>zzzqqq</b>');
  await expect(page.locator('.search [role=status]')).toContainText('“<b>zzzqqq</b>”');
});

test('a listing is the source, and copies whole', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('articles/momentum/');
  const button = page.locator('[data-listing=steer] button');
  await button.click();
  await expect(button).toHaveText('Copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(readFileSync('src/sim/snowball/momentum.ts', 'utf8')).toContain(
    `// #region steer\n${code}// #endregion`,
  );
});

test('an unknown address gets the 404 page', async ({ page }) => {
  expect((await page.goto('articles/nothing/')).status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('No ground here');
});

test('under a sub-path, with one demo twice, everything works', async ({ page, request }) => {
  const body = '[Momentum](/articles/momentum/)\n\n<Figure demo="jump-arc" />\n\n<Figure demo="jump-arc" />';
  const build = await buildCopy(
    { 'src/content/articles/twice.mdx': article(body) },
    { env: { SITE_URL: 'https://example.org/a/b' } },
  );
  const { server, url } = await serveSite(build.dist, '/a/b/', 0);
  try {
    expect(build.failed, build.output).toBe(false);
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));

    const first = await openFigure(page, 'jump-arc', `${url}articles/twice/`);
    const second = await figureIn(page, 'jump-arc-2').live();
    await second.slider('impulse').fill('12');
    await expect(second.output('apex')).toHaveText('3.75 tiles');
    await expect(first.output('apex')).toHaveText('3.25 tiles');

    await page.getByRole('link', { name: 'Momentum' }).click();
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      'https://example.org/a/b/previews/keep-your-speed.png',
    );
    await page.getByRole('link', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('coyote');
    await expect(page.getByRole('link', { name: /Tolerance at a ledge/ })).toHaveAttribute(
      'href',
      '/a/b/articles/detectors/#tolerance-at-a-ledge',
    );
    expect(missing).toEqual([]);

    const fetched = async (path) => (await request.get(url + path)).body();
    for (const path of ['rss.xml', 'sitemap-0.xml'])
      expect(String(await fetched(path))).toContain('https://example.org/a/b/articles/momentum/');
    const preview = await fetched('previews/keep-your-speed.png');
    expect([preview.readUInt32BE(16), preview.readUInt32BE(20)]).toEqual([1200, 630]);
  } finally {
    server.close();
    build.remove();
  }
});
