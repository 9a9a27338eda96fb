import type { Move } from '../bridge/types';
import { t } from './catalogue';

/** "16. Qc3" or "16… Ne2+". */
export function numbered({ number, color, san }: Pick<Move, 'number' | 'color' | 'san'>): string {
  return t('chess.numberedMove', { number, color, san });
}

/** A move in words, for a screen reader: "White knight from g1 takes pawn on f3, check". */
export function spokenMove({
  color,
  piece,
  from,
  to,
  castle,
  captured,
  enPassant,
  promotion,
  check,
  mate,
}: Move): string {
  return t('chess.spokenMove', {
    color,
    piece,
    from,
    to,
    castle,
    captured,
    enPassant,
    promotion,
    check,
    mate,
  });
}

/** Few fonts have the signs for a slight advantage, so they are spelled as books do without them. */
export function legibleSigns(signs = ''): string {
  return signs.replace('⩲', '+=').replace('⩱', '=+');
}
