import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { MATH_GLYPHS } from './math-glyphs.ts';

const KATEX = 'node_modules/katex/dist';
const MATH_FACES = [
  'Main-Regular',
  'Math-Italic',
  'Size1-Regular',
  'Size2-Regular',
  'Size3-Regular',
  'Size4-Regular',
];

/** Writes KaTeX's style sheet with only the faces we use, each cut down to the characters we use. */
export async function subsetFonts(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const faces = await Promise.all(MATH_FACES.map((face) => writeFace(folder, face)));
  const css = await readFile(`${KATEX}/katex.min.css`, 'utf8');
  await writeFile(join(folder, 'katex.css'), faces.join('') + css.replace(/@font-face\{.*?\}/g, ''));
}

async function writeFace(folder: string, face: string): Promise<string> {
  const file = `KaTeX_${face}.woff2`;
  const whole = await readFile(`${KATEX}/fonts/${file}`);
  await writeFile(join(folder, file), await subsetFont(whole, MATH_GLYPHS, { targetFormat: 'woff2' }));
  const [family = '', style] = face.split('-');
  // Letters are preloaded and never swap in late, which would shift the text. Tall brackets have no stand-in.
  const display = family.startsWith('Size') ? 'block' : 'optional';
  const slant = style === 'Italic' ? 'italic' : 'normal';
  return `@font-face{font-family:KaTeX_${family};font-style:${slant};font-display:${display};src:url(./${file})}`;
}
