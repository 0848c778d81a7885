import { parseArgs } from 'node:util';
import { serveSite } from '../src/build/serve.ts';
import { DEFAULT_PORT, siteAddress } from '../src/build/site-address.ts';

const asked = parseArgs({ options: { port: { type: 'string' } } }).values.port ?? process.env.PORT;
const serve = (port: number): ReturnType<typeof serveSite> => serveSite('dist', siteAddress().pathname, port);

try {
  // With no port asked for, any free one will do when the usual one is taken.
  const { url } = await (asked ? serve(Number(asked)) : serve(DEFAULT_PORT).catch(() => serve(0)));
  console.log(`\nMoving Parts is at ${url}`);
} catch (error) {
  console.error(`Could not serve on port ${asked}: ${(error as Error).message}`);
  process.exit(1);
}
