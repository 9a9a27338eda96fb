import type { Exercise, ExerciseReply, GameAccuracy, PuzzleImport } from '../bridge/practice';
import type { Color, Move, Tally } from '../bridge/types';
import { numbered } from './analysis';
import { sideNames } from './chess';
import { capitalised, count } from './common';
import { dayText } from './games';

const motifNames: Record<string, string> = {
  mate: 'Allowing mate',
  backRankMate: 'Back-rank mates',
  hangingPiece: 'Hanging pieces',
  fork: 'Forks',
  pin: 'Pins',
  skewer: 'Skewers',
  discoveredAttack: 'Discovered attacks',
  trappedPiece: 'Trapped pieces',
  promotion: 'Allowing promotion',
  material: 'Losing material',
  stalemate: 'Stalemates',
  missedMate: 'Missed mates',
  missedWin: 'Missed wins',
  positional: 'Positional slips',
};

/** Why a try fails, where the full reason would give the answer away. */
const quietReasons: Record<string, string> = {
  missedMate: 'You can force checkmate here, and that move lets it go.',
  missedWin: 'You have a much stronger move here, and that one lets the chance go.',
  positional: 'That leaves you worse off than you need be. There is a stronger move.',
};

const themeNames = new Map([
  ['attackingF2F7', 'Attacking f2 or f7'],
  ['superGM', 'Super GM'],
  ['xRayAttack', 'X-ray attack'],
]);

/** Lichess writes its themes as "mateIn2". */
export function themeName(theme: string): string {
  return themeNames.get(theme) ?? capitalised(theme.replace(/([a-z])([A-Z\d])/g, '$1 $2').toLowerCase());
}

export function motifName(motif: string): string {
  return motifNames[motif] ?? themeName(motif);
}

const unbroken = (move: Move) => numbered(move).replace(' ', '\u00a0');
const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${days} days`);
const gameText = ({ opponent, day }: { opponent: string; day: number }) =>
  `Against ${opponent}${day ? ` · ${dayText(day)}` : ''}`;

export const overviewText = {
  title: 'Practice',
  emptyTitle: 'Your mistakes become drills',
  empty:
    'Finish a game against the computer, or import your own games. Tabiya reviews them and brings each clear mistake back here until you find the better move.',
  noneFound:
    'Tabiya has found no clear mistake in your reviewed games so far. Any that you make will show here.',
  soon: 'Tabiya is going through your games. Any clear mistake will show here in a moment.',
  unavailable: 'Your practice cannot be read',
  play: 'Play a game',
  importGames: 'Import your games',
  due: (n: number) => `${count(n, 'drill')} due`,
  dueDetail: (due: number, all: number) =>
    due < all
      ? `Out of ${all.toLocaleString('en')} from your own games.`
      : 'From mistakes in your own games.',
  nothingDue: 'Nothing is due today',
  nextDue: (days: number, all: number) =>
    `You have ${count(all, 'drill')}. The next comes back ${inDays(days)}.`,
  start: 'Start drills',
  reviewing: (n: number) => `Looking for mistakes in ${count(n, 'game')}…`,
  unreviewed: (n: number) => `${count(n, 'game')} not reviewed: background review is off.`,
  reviewNow: 'Review now',
  whoAreYou: 'Your imported games give drills once you say which player you are.',
  youAre: (names: string[]) => `In imported games you are ${names.join('; ')}.`,
  choosePlayer: 'Choose player',
  changePlayer: 'Change',
};

export const playersText = {
  title: 'Which player are you?',
  body: 'Tick every name that you have played under.',
  search: 'Search names',
  none: 'No imported game has such a player.',
  games: (n: number) => count(n, 'game'),
  save: 'Save',
};

export const progressText = {
  accuracy: 'Accuracy over time',
  noAccuracy: 'Your accuracy will show here once a game against the computer has been reviewed.',
  average: (percent: number, games: number) => `${percent}% on average over ${count(games, 'game')}`,
  point: (game: GameAccuracy) => `${game.accuracy}%. ${gameText(game)}`,
  opponents: 'Results by opponent',
  noOpponents: 'Your results will show here once you finish a game against the computer.',
  outcomes: { wins: 'won', draws: 'drawn', losses: 'lost' },
  tally: (tally: Tally) => `${tally.wins} won, ${tally.draws} drawn, ${tally.losses} lost`,
  mistakes: 'Your commonest mistakes',
  pickMistake: 'Choose one to practise it.',
  noMistakes: 'No clear mistakes so far.',
  practise: (motif: string, n: number) => `${motifName(motif)} ${n}: practise`,
};

export const puzzlesText = {
  title: 'Puzzles',
  empty: 'Import Lichess’s free puzzle file (.csv, .gz or .zst) from database.lichess.org.',
  shelf: (all: number, solved: number) => `${count(all, 'puzzle')}, ${solved.toLocaleString('en')} solved`,
  theme: 'Theme',
  anyTheme: 'Any theme',
  from: 'Rating from',
  to: 'Rating to',
  start: 'Solve puzzles',
  noMatch: 'No puzzle has that theme and rating.',
  import: 'Import puzzles',
  limit: 'Import at most',
  choose: 'Choose file',
  importing: (progress: PuzzleImport) => `Importing ${progress.file}: ${count(progress.added, 'puzzle')}`,
  imported({ state, added, duplicates, refused, error }: PuzzleImport): string {
    const parts = [`${count(added, 'puzzle')} added`];
    if (duplicates) parts.push(`${duplicates.toLocaleString('en')} already there`);
    if (refused) parts.push(`${count(refused, 'row')} refused`);
    const tally = `${parts.join(', ')}.`;
    if (state === 'failed') return `${capitalised(error)}. ${tally}`;
    if (state === 'capped') return `${tally} That is the limit you set; import the file again for more.`;
    return state === 'cancelled' ? `Import cancelled. ${tally}` : tally;
  },
  remove: 'Remove all',
  removeQuestion: {
    title: 'Remove all puzzles?',
    body: 'The imported puzzles and your progress in them will go. Your drills stay.',
    action: 'Remove puzzles',
    danger: true,
  },
};

export const roundText = {
  back: 'Back to Practice',
  heading: ({ number, total, drill }: Exercise) =>
    drill ? `Drill ${number} of ${total}` : `Puzzle ${number}`,
  source: ({ drill, puzzle }: Exercise) => (drill ? gameText(drill) : `Rating ${puzzle?.rating}`),
  toMove: (side: Color) => `${sideNames[side]} to move`,
  lastMove: (move: Move) => `${sideNames[move.color]} has just played ${unbroken(move)}.`,
  task: ({ drill }: Exercise) =>
    drill ? `In the game you played ${unbroken(drill.played)}. Find a better move.` : 'Find the best move.',
  checking: 'Checking your move…',
  hintGiven: (square: string) => `Move the piece on ${square}.`,
  right: (move: Move) => `${move.san} is right`,
  keepGoing: 'Keep going.',
  wrong: (move: Move) => `${move.san} is not it`,
  reason: ({ reason, motif }: ExerciseReply) =>
    reason || (quietReasons[motif] ?? 'There is a stronger move.'),
  solutionIs: (move: Move) => `The solution is ${move.san}`,
  inTheGame: (played: Move, reason: string) => `In the game you played ${unbroken(played)}. ${reason}`,
  returns: (days: number) =>
    days > 0
      ? `This drill comes back ${inDays(days)}.`
      : 'This drill stays due until you solve it first try.',
  unsaved: (cause: string) => `This attempt could not be saved: ${cause}`,
  hint: 'Hint',
  solution: 'Solution',
  tryAgain: 'Try again',
  skip: 'Skip',
  next: 'Next',
  openGame: 'Open the game',
  analyse: 'Analyse this position',
  finished: 'Round finished',
  score: (clean: number, all: number) => `You solved ${clean} of ${all} at the first try, with no hint.`,
};
