import { expect, figureIn } from './site.ts';

export async function openGame(page, slug, path = `games/${slug}/`) {
  await page.goto(path);
  const figure = await figureIn(page, slug).live();
  return {
    ...figure,
    card: figure.root.locator('.card'),
    shows: (screen) => expect(figure.root).toHaveAttribute('data-screen', screen),
    screen: () => figure.root.getAttribute('data-screen'),
  };
}
