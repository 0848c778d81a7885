const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The characters kept in KaTeX's fonts. An equation that needs another fails the build. */
export const MATH_GLYPHS = `${range(0x20, 0x7e)}\u00a0\u200b−×⋅±≤≥≈→′∣⌊⌋⌈⌉Δθφϕωζπμρ`;

/** The characters kept in the text font. Any other comes from the reader's own serif. */
export const TEXT_GLYPHS = `${range(0x20, 0x7e)}\u00a0‘’“”–—…·×÷−°²³±é`;
