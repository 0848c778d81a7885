import { defineMdastPlugin } from 'satteri';

const attribute = (name: string, value: string | null) => ({ type: 'mdxJsxAttribute' as const, name, value });

/** Turns $…$ and $$…$$ into <Tex>, which can run the figures that an equation names. */
export const mathToComponents = defineMdastPlugin({
  name: 'math-to-components',
  math: ({ value }) => ({
    type: 'mdxJsxFlowElement',
    name: 'Tex',
    attributes: [attribute('source', value), attribute('display', null)],
    children: [],
  }),
  inlineMath: ({ value }) => ({
    type: 'mdxJsxTextElement',
    name: 'Tex',
    attributes: [attribute('source', value)],
    children: [],
  }),
});
