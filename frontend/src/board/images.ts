import type { Color, Kind } from '../bridge/types';

const files = import.meta.glob<string>('./pieces/*.svg', {
  eager: true,
  query: '?inline',
  import: 'default',
});

const LETTERS: Record<Kind, string> = {
  pawn: 'P',
  knight: 'N',
  bishop: 'B',
  rook: 'R',
  queen: 'Q',
  king: 'K',
};

/** The name of a piece's file, such as "wK". */
export const pieceFile = (color: Color, kind: Kind): string => color.charAt(0) + LETTERS[kind];

/** The address of a piece's picture, for an `<img>`. */
export function pieceImage(color: Color, kind: Kind): string {
  return files[`./pieces/${pieceFile(color, kind)}.svg`]!;
}
