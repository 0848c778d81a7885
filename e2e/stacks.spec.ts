import { expect, openFigure, test } from './site.ts';

test.use({ reducedMotion: 'reduce' });

test('the pile is rebuilt by dragging and by arrow keys, and seen from any ball', async ({ page }) => {
  const pile = await openFigure(page, 'pile', 'articles/stacks/');
  const ball = (number) => pile.root.getByRole('slider', { name: `Ball ${number}`, exact: true });
  await expect(pile.output('top')).toHaveText('2');

  const stage = await pile.stage.boundingBox();
  await ball(5).hover();
  await page.mouse.down();
  await page.mouse.move(stage.x + stage.width * 0.92, stage.y + stage.height * 0.5, { steps: 4 });
  await page.mouse.up();
  await expect(pile.output('top')).toHaveText('1');

  for (let presses = 0; presses < 4; presses++) await ball(4).press('ArrowLeft');
  await expect(pile.output('top')).toHaveText('0');

  await pile.slider('looker').press('Home');
  await expect(pile.output('top')).toHaveText('1');
});

test('the down key gets the head off the snowman, and meets the challenge', async ({ page }) => {
  const snowman = await openFigure(page, 'steady-snowman', 'articles/stacks/');
  await snowman.takeControl();
  await page.keyboard.down('ArrowDown');
  await page.keyboard.down('ArrowRight');
  await expect(snowman.root.locator('li[data-met]')).toHaveText(/get the head to the ground/);
});
