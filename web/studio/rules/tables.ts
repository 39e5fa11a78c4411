// Copies of tables by name, with something left out or changed.

export function filtered<Entry>(
  table: Record<string, Entry>,
  stays: (name: string, entry: Entry) => boolean,
): Record<string, Entry> {
  return Object.fromEntries(Object.entries(table).filter(([name, entry]) => stays(name, entry)));
}

export function mapped<Entry>(
  table: Record<string, Entry>,
  change: (name: string, entry: Entry) => [string, Entry],
): Record<string, Entry> {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => change(name, entry)));
}

/** With the item one place earlier. */
export function raised<Item>(list: Item[], index: number): Item[] {
  return list.toSpliced(index - 1, 2, ...list.slice(index - 1, index + 1).reverse());
}
