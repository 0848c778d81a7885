// Main-thread time while a figure plays, against stock Matter.Render and Runner on the same bodies and area.
import type { Browser, Page } from '@playwright/test';
import type MatterModule from 'matter-js';
import { median, report } from './report.ts';

const SECONDS = 3;
const ROUNDS = 3;

const FIGURES = [
  { path: '', id: 'snow-day', balls: 2, solids: 6 },
  { path: 'articles/long-jump/', id: 'jump-arc', balls: 1, solids: 1 },
  { path: 'articles/detectors/', id: 'four-detectors', balls: 2, solids: 5 },
  { path: 'articles/momentum/', id: 'after-a-boost', balls: 3, solids: 3 },
];

/** Milliseconds of tasks per second. */
async function busyTime(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async (): Promise<[busy: number, now: number]> => {
    const { metrics } = await session.send('Performance.getMetrics');
    const metric = (name: string): number => metrics.find((one) => one.name === name)?.value ?? NaN;
    return [metric('TaskDuration'), metric('Timestamp')];
  };
  await page.waitForTimeout(1000);
  const samples = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [busy, start] = await read();
    await page.waitForTimeout(SECONDS * 1000);
    const [busier, end] = await read();
    samples.push((1000 * (busier - busy)) / (end - start));
  }
  return median(samples);
}

/** Runs in the page. */
function playStock({
  width,
  height,
  balls,
  solids,
}: Record<'width' | 'height' | 'balls' | 'solids', number>): void {
  const { Bodies, Body, Composite, Engine, Render, Runner } = (
    window as unknown as { Matter: typeof MatterModule }
  ).Matter;
  const engine = Engine.create();
  const circles = Array.from({ length: balls }, (_, index) => Bodies.circle(100 + index * 200, 100, 24));
  const blocks = Array.from({ length: solids }, (_, index) =>
    Bodies.rectangle(width / 2, height - index * 4, width / (index + 1), 60, { isStatic: true }),
  );
  Composite.add(engine.world, [...circles, ...blocks]);
  Render.run(
    Render.create({ element: document.body, engine, options: { width, height, wireframes: false } }),
  );
  Runner.run(Runner.create(), engine);
  setInterval(() => circles.forEach((ball) => Body.setVelocity(ball, { x: 0, y: -8 })), 1000);
}

/** Runs in the page: the least that any canvas animation costs. */
function playBare({ width, height }: Record<'width' | 'height', number>): void {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width, height }),
  );
  const context = canvas.getContext('2d');
  requestAnimationFrame(function frame(now) {
    context?.clearRect(0, 0, width, height);
    context?.fillRect(now % width, 50, 40, 40);
    requestAnimationFrame(frame);
  });
}

export async function showFigure(page: Page, url: string, id: string): Promise<void> {
  await page.goto(`${url}#figure-${id}`);
  await page.locator(`#figure-${id}[data-state=playing]`).waitFor();
}

export async function benchMainThread(browser: Browser, site: string): Promise<void> {
  console.log('Main thread, against stock Render and Runner');
  for (const { path, id, balls, solids } of FIGURES) {
    const page = await browser.newPage();
    await showFigure(page, site + path, id);
    const box = await page.locator(`#figure-${id} [data-stage]`).boundingBox();
    const playing = await busyTime(page);
    await page.locator(`#figure-${id} [data-stage]`).press('Enter');
    await page.keyboard.down('ArrowRight');
    const steering = await busyTime(page);
    await page.keyboard.press('Escape');
    const idle = await busyTime(page);

    await page.goto('about:blank');
    await page.addScriptTag({ path: 'node_modules/matter-js/build/matter.min.js' });
    await page.evaluate(playStock, { width: box?.width ?? 0, height: box?.height ?? 0, balls, solids });
    const stock = await busyTime(page);

    await page.goto('about:blank');
    await page.evaluate(playBare, { width: box?.width ?? 0, height: box?.height ?? 0 });
    const bare = await busyTime(page);
    await page.close();

    report(`${id}, playing`, playing, stock, 'ms/s', '≤ 0.5×');
    report(`${id}, under control`, steering, stock, 'ms/s', '–');
    report(`${id}, paused`, idle, stock, 'ms/s', '≈ 0');
    report('  one square on a canvas of that size', bare, stock, 'ms/s', '–');
  }
}
