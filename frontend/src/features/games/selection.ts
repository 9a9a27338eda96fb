/** The selected games. It is replaced, never changed, which keeps "Select all" cheap at any size. */
export type Selection = ReadonlySet<number>;

export const NONE: Selection = new Set();

export function toggled(selection: Selection, id: number): Selection {
  const next = new Set(selection);
  if (!next.delete(id)) next.add(id);
  return next;
}

/** Adds the rows between two indexes, both included and in either order. */
export function withRange(selection: Selection, ids: number[], one: number, other: number): Selection {
  return new Set([...selection, ...ids.slice(Math.min(one, other), Math.max(one, other) + 1)]);
}

/** The selected games that are in the list, in its order. Actions never reach a game that a search hides. */
export function listed(selection: Selection, ids: number[]): number[] {
  return selection.size === 0 ? [] : ids.filter((id) => selection.has(id));
}
