export const DEFAULT_PORT = 4321;

/** Where the site will be served, sub-path included. It ends with a slash. */
export function siteAddress(text = process.env.SITE_URL || `http://localhost:${DEFAULT_PORT}/`): URL {
  const address = URL.parse(text.trim().replace(/\/?$/, '/'));
  if (!address?.protocol.startsWith('http')) {
    throw new Error(
      `SITE_URL must be a full address, such as https://example.org/moving-parts/. It is "${text}".`,
    );
  }
  return address;
}
