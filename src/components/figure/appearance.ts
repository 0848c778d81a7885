/** Calls back when the element's size, the pixel density or the theme changes. Returns the function that stops it. */
export function onAppearanceChange(element: Element, changed: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const size = new ResizeObserver(changed);
  size.observe(element);
  const theme = new MutationObserver(changed);
  theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, { signal });
  // A phone may throw a canvas's pixels away while the tab is in the background.
  element.addEventListener('contextrestored', changed, { signal, capture: true });

  // A density query matches one value only, so each change needs a new one.
  const watchDensity = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [changed, watchDensity])
      query.addEventListener('change', listener, { signal, once: true });
  };
  watchDensity();

  return () => {
    size.disconnect();
    theme.disconnect();
    stop.abort();
  };
}
