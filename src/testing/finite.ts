export const allFinite = (data) =>
  typeof data === 'number'
    ? Number.isFinite(data)
    : typeof data !== 'object' || data === null || Object.values(data).every(allFinite);
