import type { Quality } from '../ui/quality';

/** A square's name, such as "e4". */
export type Square = string;

export type Promotion = 'queen' | 'rook' | 'bishop' | 'knight';

export interface BoardMove {
  from: Square;
  to: Square;
  promotion?: Promotion;
}

/** An arrow, or a circle if both ends are one square. */
export interface Arrow {
  from: Square;
  to: Square;
  kind: 'best' | 'threat' | 'drawn' | 'yellow';
  dotted?: boolean;
  /** Thinner and paler, for a second choice. */
  faint?: boolean;
}

export interface Mark {
  square: Square;
  kind: 'hint' | 'premove';
}

export interface Badge {
  square: Square;
  quality: Quality;
}
