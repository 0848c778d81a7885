import Figure from '../figure/Figure.astro';
import Link from './Link.astro';
import Listing from './Listing.astro';
import StartingValues from './StartingValues.astro';
import Table from './Table.astro';
import Term from './Term.astro';
import Tex from './Tex.astro';
import Value from './Value.astro';

/** What an article can use without importing it. */
export const ARTICLE_COMPONENTS = {
  Figure,
  Listing,
  StartingValues,
  Term,
  Tex,
  Value,
  a: Link,
  table: Table,
};
