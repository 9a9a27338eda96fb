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

/** The address of a piece's picture, for an `<img>`. */
export function pieceImage(color: Color, kind: Kind): string {
  return files[`./pieces/${color.charAt(0)}${LETTERS[kind]}.svg`]!;
}
