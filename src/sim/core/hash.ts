/** FNV-1a, as eight hexadecimal digits. It detects accidents; it is no defence against forgery. */
export function hashText(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** JSON prints each number with the digits that identify it exactly, so one changed bit changes the hash. */
export const hashState = (state: readonly number[]): string =>
  hashText(JSON.stringify(state));
