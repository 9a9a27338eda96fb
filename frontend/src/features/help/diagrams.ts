import type { Arrow } from '../../board/types';
import type { Kind, Piece } from '../../bridge/types';

const KINDS: Record<string, Kind> = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

const rank = (letters: string, number: number): string =>
  [...letters].map((letter, file) => `${letter}${'abcdefgh'.charAt(file)}${number}`).join(' ');
const START = [rank('RNBQKBNR', 1), rank('PPPPPPPP', 2), rank('pppppppp', 7), rank('rnbqkbnr', 8)].join(' ');
const STRAIGHT = 'd4d8 d4d1 d4a4 d4h4';
const DIAGONAL = 'd4a1 d4a7 d4g1 d4h8';

/** The men, in capitals for White, and the marks: a square to ring or two to join, in red after "!". */
const DIAGRAMS: Record<string, [men: string, marks?: string]> = {
  'board files': ['', 'e1e8 a4h4 !e4'],
  'board start': [START],
  'board check': ['Kg1 Re1 ke8', '!e1e8'],
  'pieces king': ['Kd4', 'c3 c4 c5 d3 d5 e3 e4 e5'],
  'pieces queen': ['Qd4', `${STRAIGHT} ${DIAGONAL}`],
  'pieces rook': ['Rd4', STRAIGHT],
  'pieces bishop': ['Bd4', DIAGONAL],
  'pieces knight': ['Nd4', 'b3 b5 c2 c6 e2 e6 f3 f5'],
  'pieces pawn': ['Pb2 Pf4 pe5 ng5', 'b3 b4 f5 !e5 !g5'],
  'special castling': ['Ke1 Ra1 Rh1 kg8 rf8 ra8 pf7 pg7 ph7', 'e1g1 e1c1'],
  'special enPassant': ['Ke1 Pe5 ke8 pd5', 'e5d6 !d5'],
  'special promotion': ['Kg1 Pe7 kb6', 'e7e8'],
  'endings checkmate': ['Kg1 Ra8 kg8 pf7 pg7 ph7', '!a8g8'],
  'endings stalemate': ['Ke4 Qg6 kh8', '!g8 !g7 !h7'],
  'notation letters': [START, 'g1f3'],
};

function pieceOf(man: string): Piece {
  const letter = man.charAt(0).toLowerCase();
  return { square: man.slice(1), kind: KINDS[letter]!, color: man.startsWith(letter) ? 'black' : 'white' };
}

function arrowOf(mark: string): Arrow {
  const squares = mark.replace('!', '');
  return { from: squares.slice(0, 2), to: squares.slice(-2), kind: mark === squares ? 'best' : 'threat' };
}

export function diagramOf(topic: string, entry: string): { pieces: Piece[]; arrows: Arrow[] } | undefined {
  const [men, marks = ''] = DIAGRAMS[`${topic} ${entry}`] ?? [];
  if (men === undefined) return undefined;
  const words = (text: string): string[] => text.split(' ').filter(Boolean);
  return { pieces: words(men).map(pieceOf), arrows: words(marks).map(arrowOf) };
}
