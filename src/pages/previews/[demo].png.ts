// The picture in a link preview: the first panel of a poster, in the light theme.
import type { APIRoute, GetStaticPaths } from 'astro';
import sharp from 'sharp';
import { coverOf } from '../../components/site/cover.ts';
import { articlesInOrder, SITE } from '../../content/site.ts';
import { paintSvg } from '../../draw/svg.ts';
import { gameSlugs } from '../../games/registry.ts';
import tokens from '../../styles/tokens.css?raw';

const [WIDTH, HEIGHT] = [1200, 630];

export const getStaticPaths: GetStaticPaths = async () => {
  const covers = new Set([
    SITE.cover,
    ...gameSlugs(),
    ...(await articlesInOrder()).map(({ data }) => data.cover),
  ]);
  return [...covers].map((demo) => ({ params: { demo } }));
};

const lightValue = (token: string): string =>
  new RegExp(`${token}: light-dark\\((#\\w+)`).exec(tokens)?.[1] ?? 'none';

export const GET: APIRoute = async ({ params }) => {
  const { shapes, window } = await coverOf(params.demo ?? '');
  const spare = ((window.right - window.left) * HEIGHT) / WIDTH - (window.top - window.bottom);
  const frame = { ...window, top: window.top + spare };
  // Text would depend on the fonts of the machine that builds.
  const picture = paintSvg(
    shapes.filter(({ kind }) => kind !== 'label'),
    frame,
  ).replace(/var\((--[\w-]+)\)/g, (_, token: string) => lightValue(token));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${picture}</svg>`;
  const png = await sharp(Buffer.from(svg))
    .flatten({ background: lightValue('--page') })
    .png({ palette: true })
    .toBuffer();
  return new Response(new Uint8Array(png));
};
