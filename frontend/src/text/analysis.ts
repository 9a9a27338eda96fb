import type { Quality } from '../board/types';
import type { AnalysisGame, Evaluation } from '../bridge/analysis';
import type { Color, Kind, Move } from '../bridge/types';
import { sideNames } from './chess';
import { count } from './common';
import { scores } from './games';
import { reasons } from './result';

export const analysisText = {
  analysis: 'Analysis',
  review: 'Review',
  untitled: 'Analysis board',
  invitation: 'Make a move for either side, or paste a position.',
  startPosition: 'Start position',
  moves: 'Moves',
  line: 'The moves of the line',
  variation: 'Variation',
  earlier: 'Show earlier moves',
  later: 'Show later moves',
  steps: { first: 'First move', back: 'Previous move', forward: 'Next move', last: 'Last move' },
  flip: 'Flip board',
  more: 'More actions',
  playFromHere: 'Play from here',
  youPlay: (color: Color) => `You play ${sideNames[color]}. The game that you are analysing stays as it is.`,
  newBoard: 'New analysis',
  editPosition: 'Edit position',
  copyFEN: 'Copy FEN',
  copyPGN: 'Copy PGN',
  exportPGN: 'Export PGN…',
  exportReviewed: 'Export annotated PGN…',
  copiedFEN: 'FEN copied',
  copiedPGN: 'PGN copied',
  exported: (path: string) => `Saved as ${path}`,
  notExported: (cause: string) => `The game was not exported: ${cause}`,
  commentOn: (move: string | undefined) => `Comment on ${move ?? 'the start position'}`,
  promote: 'Promote variation',
  makeMainLine: 'Make main line',
  remove: 'Delete from here',
  removed: 'Moves deleted',
  promoted: 'Variation promoted',
  undo: 'Undo',
  undone: 'Edit undone',
  redo: 'Redo',
  redone: 'Edit made again',
  drawArrows: 'Draw arrows',
  drawHelp: 'Choose two squares for an arrow, or one twice for a ring. Repeat to remove it.',
  arrowFrom: (square: string) => `Arrow from ${square}`,
  arrows: (arrows: { from: string; to: string }[]) =>
    arrows.map(({ from, to }) => (from === to ? `Ring on ${to}` : `Arrow from ${from} to ${to}`)).join(', '),
  noArrows: 'No arrows',
  copied: 'You are now editing a copy. The original game is unchanged.',
  notSaved: (cause: string) => `Your edits are not saved yet: ${cause}. Tabiya keeps trying.`,
  noGame: 'That game is no longer in your games.',
  notOpened: (cause: string) => `That could not be opened. ${cause}`,
};

export const engineText = {
  engine: 'Engine',
  lines: 'Number of lines',
  lineCount: (lines: number) => count(lines, 'line'),
  depth: (depth: number) => `Depth ${depth}`,
  thinking: 'Thinking…',
  failed: (cause: string) => `The engine stopped: ${cause}`,
  play: (move: string) => `Play ${move}`,
  bar: (evaluation: Evaluation | undefined) =>
    `Evaluation: ${evaluation ? spokenScore(evaluation) : 'not known'}`,
};

export const editorText = {
  title: 'Edit position',
  help: 'Pick a piece and tap squares, or drag pieces about. Drag one off the board to remove it.',
  pieces: 'Piece to place',
  piece: (color: Color, kind: Kind) => `${sideNames[color]} ${kind}`,
  eraser: 'Remove pieces',
  start: 'Start position',
  clear: 'Clear board',
  turn: 'Side to move',
  toMove: (color: Color) => `${sideNames[color]} to move`,
  castling: 'Castling',
  right: (color: Color, side: string) => `${sideNames[color]} ${side}`,
  chess960: 'Chess960',
  enPassant: 'En passant',
  none: 'None',
  fen: 'FEN',
  analyse: 'Analyse',
  placed: (piece: string, square: string) => `${piece} on ${square}`,
  cleared: (square: string) => `${square} is empty`,
};

const MARKS: Record<Quality, string> = {
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

export const reviewText = {
  title: 'Game review',
  accuracy: 'accuracy',
  progress: 'Review progress',
  reviewing: (done: number, total: number) =>
    `Reviewing move ${Math.ceil(Math.min(done + 1, total) / 2)} of ${Math.ceil(total / 2)}`,
  stop: 'Stop',
  start: 'Review this game',
  offer: 'Find the mistakes in this game, and why they were mistakes.',
  noMoves: 'There are no moves to review yet.',
  finished: 'The review is ready',
  failed: (cause: string) => `The review failed: ${cause}`,
  notStored: (cause: string) => `This review could not be stored: ${cause}`,
  graph: 'Evaluation graph',
  marked: (move: string, mark: Quality) => `${move} is ${MARKS[mark]}`,
  best: (move: string) => `${move} is the best move`,
  fine: (move: string) => `${move} is fine`,
  change: (before: Evaluation, after: Evaluation) => `${scoreText(before)} to ${scoreText(after)}`,
  betterWas: 'Better was',
  showMe: 'Show me',
  tryAgain: 'Try again',
  summary: 'Marked moves',
  plurals: { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' },
  firstMistake: 'First mistake',
  nextMistake: 'Next mistake',
  previousMistake: 'Previous mistake',
  noMistakes: 'No mistakes or blunders were found.',
  lineTitles: { reason: 'What could follow', better: 'The better line' },
  keepLine: 'Keep line',
  back: 'Back to game',
  backFirst: 'Go back to the game to make a move',
  findBetter: (color: Color) => `Find a better move for ${sideNames[color]}`,
  played: (move: string) => `In the game it was ${move}.`,
  checking: 'Checking your move…',
  right: (move: string) => `Yes, ${move} is a good move`,
  wrong: (move: string) => `${move} is not good enough`,
  same: (move: string) => `${move} is what was played`,
  answer: 'Show answer',
};

/** "16. Qc3" or "16… Ne2+". */
export function numbered({ number, color, san }: Pick<Move, 'number' | 'color' | 'san'>): string {
  return `${number}${color === 'white' ? '.' : '…'} ${san}`;
}

/** "+0.8", "−5.6", "M3", "−M3" or a result. */
export function scoreText({ centipawns, mate, result }: Evaluation): string {
  if (result) return scores[result];
  if (mate) return `${mate < 0 ? '−' : ''}M${Math.abs(mate)}`;
  const tenths = Math.round(Math.abs(centipawns) / 10);
  const sign = tenths === 0 ? '' : centipawns > 0 ? '+' : '−';
  return sign + (tenths / 10).toFixed(tenths < 100 ? 1 : 0);
}

export function spokenScore({ centipawns, mate, result }: Evaluation): string {
  if (result) return { '1-0': 'White has won', '0-1': 'Black has won', '1/2-1/2': 'drawn' }[result];
  if (mate) return `${mate > 0 ? sideNames.white : sideNames.black} mates in ${Math.abs(mate)}`;
  const pawns = (Math.abs(centipawns) / 100).toFixed(1);
  return pawns === '0.0'
    ? 'level'
    : `${centipawns > 0 ? sideNames.white : sideNames.black} leads by ${pawns}`;
}

export function playerName(game: AnalysisGame, color: Color): string {
  return game[color] || sideNames[color];
}

export function gameTitle(game: AnalysisGame): string {
  if (!game.white && !game.black) return analysisText.untitled;
  return `${playerName(game, 'white')} – ${playerName(game, 'black')}`;
}

/** "0–1 · You resigned". */
export function outcomeText(game: AnalysisGame): string {
  const { result, reason } = game;
  if (!result) return '';
  if (!reason) return scores[result];
  const resigned = `${playerName(game, result === '1-0' ? 'black' : 'white')} resigned`;
  return `${scores[result]} · ${reason === 'resigned' ? resigned : reasons[reason]}`;
}
