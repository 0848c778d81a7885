/** The share of a stage that must be on screen for it to play. */
const SEEN = 0.15;

/** Calls back as the element is scrolled, or its tab switched, into and out of sight. Returns the function that stops it. */
export function onSightChange(element: Element, changed: (seen: boolean) => void): () => void {
  let onScreen = false;
  const report = (): void => changed(onScreen && !document.hidden);
  const observer = new IntersectionObserver(
    (entries) => {
      onScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= SEEN;
      report();
    },
    { threshold: SEEN },
  );
  observer.observe(element);
  document.addEventListener('visibilitychange', report);
  return () => {
    observer.disconnect();
    document.removeEventListener('visibilitychange', report);
  };
}
