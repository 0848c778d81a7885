/** An item that must exist. A negative index counts from the end. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined)
    throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}
