const SHOWN_FOR_MS = 10_000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** A message about the page as a whole. */
export function sayOnPage(text: string): void {
  const notice = document.querySelector('.page-notice');
  notice?.replaceChildren(text);
  clearTimeout(timer);
  timer = setTimeout(() => notice?.replaceChildren(), SHOWN_FOR_MS);
}
