import type { ListedMove } from '../../bridge/analysis';

/** A numbered row of the main line (depth 0), or an unbroken run of a variation. */
interface Row {
  depth: number;
  moves: ListedMove[];
}

function continues({ depth, moves }: Row, move: ListedMove): boolean {
  if (depth !== move.depth || move.opens) return false;
  return depth > 0 || (move.color === 'black' && !move.preface && !moves.at(-1)?.comment);
}

export function rowsOf(moves: readonly ListedMove[]): Row[] {
  const rows: Row[] = [];
  for (const move of moves) {
    const row = rows.at(-1);
    if (row && continues(row, move)) row.moves.push(move);
    else rows.push({ depth: move.depth, moves: [move] });
  }
  return rows;
}

/** A long list is drawn a few pages at a time, so that its length costs nothing. */
export const PAGE = 200;

/** The part of a list to draw round a page. It never parts White's move from Black's. */
export function pageSpan(moves: readonly ListedMove[], page: number): { start: number; end: number } {
  const edge = (index: number): number => {
    const within = Math.max(0, Math.min(index, moves.length));
    return within > 0 && moves[within]?.color === 'black' ? within - 1 : within;
  };
  return { start: edge((page - 1) * PAGE), end: edge((page + 2) * PAGE) };
}
