import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { DEVLOGS } from './content/devlogs.ts';

const articles = defineCollection({
  loader: glob({ base: 'src/content/articles', pattern: '*.mdx' }),
  schema: z.object({
    title: z.string(),
    description: z.string(),
    series: z.string(),
    /** The place in the reading order of the whole site. */
    order: z.number(),
    published: z.date(),
    /** The demo whose poster stands for the article. */
    cover: z.string(),
    /** The slug of the game that is built on this mechanic. */
    game: z.string().optional(),
    devlog: z.enum(Object.keys(DEVLOGS) as (keyof typeof DEVLOGS)[]),
  }),
});

export const collections = { articles };
