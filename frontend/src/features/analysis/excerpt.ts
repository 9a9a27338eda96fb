/** The most characters of a comment that are drawn. A page lays out a million only in seconds. */
export const LONGEST_SHOWN = 20_000;

/** Parts a comment into what is shown and the rest, between two whole characters. */
export function excerpt(comment: string): { shown: string; rest: string } {
  const end = LONGEST_SHOWN + (comment.codePointAt(LONGEST_SHOWN - 1)! > 0xffff ? 1 : 0);
  return { shown: comment.slice(0, end), rest: comment.slice(end) };
}
