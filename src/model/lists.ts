export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Adds the item, and tells whether it was new. */
export function addIfNew<Item>(seen: Set<Item>, item: Item): boolean {
  const isNew = !seen.has(item);
  seen.add(item);
  return isNew;
}
