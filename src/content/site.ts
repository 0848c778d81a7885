import { getCollection, type CollectionEntry } from 'astro:content';

export const SITE = {
  name: 'Moving Parts',
  description:
    'Game movement, taken apart. Every figure runs the real simulation, so you can feel it, break it and tune it.',
  /** The demo on the home page. */
  cover: 'snow-day',
};

export type Article = CollectionEntry<'articles'>;

export async function articlesInOrder(): Promise<Article[]> {
  return (await getCollection('articles')).sort((a, b) => a.data.order - b.data.order);
}

export const articlePath = ({ id }: Article): string => `/articles/${id}/`;

/** Such as "Snowballs, part 2". */
export function placeInSeries(article: Article, articles: Article[]): string {
  const series = articles.filter(({ data }) => data.series === article.data.series);
  if (series.length === 1) return article.data.series;
  return `${article.data.series}, part ${series.findIndex(({ id }) => id === article.id) + 1}`;
}
