import rss from '@astrojs/rss';
import type { APIRoute } from 'astro';
import { sitePath } from '../components/page-context.ts';
import { articlePath, articlesInOrder, SITE } from '../content/site.ts';

export const GET: APIRoute = async ({ site }) =>
  rss({
    title: SITE.name,
    description: SITE.description,
    site: new URL(sitePath('/'), site),
    items: (await articlesInOrder()).reverse().map((article) => ({
      title: article.data.title,
      description: article.data.description,
      pubDate: article.data.published,
      link: sitePath(articlePath(article)),
    })),
  });
