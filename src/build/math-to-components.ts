import { defineMdastPlugin } from 'satteri';

interface Attribute {
  type: 'mdxJsxAttribute';
  name: string;
  value: string | null;
}

const attribute = (name: string, value: string | null): Attribute => ({
  type: 'mdxJsxAttribute',
  name,
  value,
});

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
