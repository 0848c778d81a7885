import { writeLink } from '../src/formats/link.ts';
import { record } from '../src/games/kit/recording.ts';
import game from '../src/games/polar-bear/game.ts';
import samples from '../src/games/polar-bear/samples.ts';
import { Attempt, settingOf } from '../src/games/kit/attempt.ts';
import { expect, figureIn, test } from './site.ts';

const setting = settingOf(game, game.courses[0], 0);
const sample = new Attempt(game, setting, samples.run(setting));
const { run } = sample;
const FIRST_JUMP = run.frames(0, run.length).find(({ jumped }) => jumped).tick;
const TICK_MS = 20;

async function open(page) {
  await page.clock.install();
  await page.goto('games/polar-bear/');
  return figureIn(page, 'polar-bear').live();
}

/** The page's clock moves only when told to, so that a busy machine cannot make the jump late. */
const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

/** Runs, charges, leaps onto the first floe, and runs off its far end. */
async function crossOneFloe(page, bear, hold) {
  await hold('right');
  await page.clock.runFor((FIRST_JUMP - 15) * TICK_MS);
  await hold('right', 'jump');
  await page.clock.runFor(15 * TICK_MS);
  await hold('right');
  await page.clock.runFor(1200);
  await expect(bear.root.locator('.display')).toContainText('1 floe');
}

async function expectResults(page, bear) {
  await page.clock.resume();
  await expect(bear.root).toHaveAttribute('data-screen', 'results');
  await expect(bear.output('score')).toHaveText('1 floe');
  await expect(bear.root).toContainText('A new best!');
}

async function expectBestAfterReload(page, bear) {
  await page.reload();
  await bear.live();
  await expectBest(bear);
}

async function expectBest(bear) {
  await bear.button('Levels').click();
  await expect(bear.root.getByRole('button', { name: 'The long crossing' })).toContainText('Best: 1 floe');
}

function keyboard(page) {
  const KEYS = { right: 'ArrowRight', jump: 'Space' };
  return async (...actions) => {
    for (const [action, key] of Object.entries(KEYS))
      await page.keyboard[actions.includes(action) ? 'down' : 'up'](key);
  };
}

async function startByKeyboard(page) {
  const bear = await open(page);
  await expect(bear.root).toContainText('Floe Motion');
  await stopClock(page);
  await page.keyboard.press('Enter');
  await bear.hasControl();
  await crossOneFloe(page, bear, keyboard(page));
  return bear;
}

test('the polar bear is played by keyboard from title to results, and its best survives a reload', async ({
  page,
}) => {
  const bear = await startByKeyboard(page);
  await expectResults(page, bear);
  await expectBestAfterReload(page, bear);
});

test('a retry in the middle of the splash still saves the best', async ({ page }) => {
  const bear = await startByKeyboard(page);
  await page.clock.runFor(1300);
  await expect(bear.root).toHaveAttribute('data-screen', 'playing');
  await page.keyboard.press('r');
  await expect(bear.root.locator('.display')).toContainText('0 floes');
  await page.clock.resume();
  await page.keyboard.press('Escape');
  await expectBest(bear);
});

test('a slider’s value is carried from the article into the game', async ({ page }) => {
  await page.goto('articles/slopes-and-drag/');
  const figure = await figureIn(page, 'bear-run').live();
  await figure.slider('gravity').fill('15');
  await figure.root.getByRole('link', { name: 'Play with my tuning' }).click();
  await expect(figureIn(page, 'polar-bear').root).toContainText('Gravity 15');
});

test('a run from Node lays the same floes and ends on the same hash @firefox', async ({ page }) => {
  await page.goto(`games/polar-bear/${writeLink('polar-bear', record('polar-bear', sample))}`);
  const bear = figureIn(page, 'polar-bear');
  await expect(bear.output('score')).toHaveText('12 floes');
  await expect(bear.root).not.toContainText('plays differently');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the polar bear is played by two thumbs from title to results, and its best survives a reload', async ({
    page,
  }) => {
    const bear = await open(page);
    const screen = await page.context().newCDPSession(page);
    await stopClock(page);
    await bear.button('Start').tap();
    const thumbs = {};
    for (const [id, action] of ['right', 'jump'].entries()) {
      const { x, y, width, height } = await page.locator(`[data-action=${action}]`).boundingBox();
      thumbs[action] = { id, x: x + width / 2, y: y + height / 2 };
    }
    let down = [];
    await crossOneFloe(page, bear, async (...actions) => {
      const lifted = down.filter((action) => !actions.includes(action));
      const [type, touching] = lifted.length > 0 ? ['touchEnd', lifted] : ['touchStart', actions];
      await screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: touching.map((action) => thumbs[action]),
      });
      down = actions;
    });
    await expectResults(page, bear);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectBestAfterReload(page, bear);
  });
});
