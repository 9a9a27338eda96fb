import type { GameQuery, GameRow, ImportProblem, ImportStatus } from '../bridge/games';
import { isMac } from '../ui/keys';
import { count } from './common';

const games = (n: number): string => count(n, 'game');
const figure = (n: number): string => n.toLocaleString('en');
const pasteKey = isMac ? 'Cmd+V' : 'Ctrl+V';

export const gamesText = {
  title: 'Games',
  size: games,
  found: (n: number) => `${games(n)} found`,
  inProgress: (move: number) => `In progress, at move ${move}`,
  import: 'Import',
  export: 'Export',
  exportAll: 'Export all',
  exportFound: 'Export these',
  exported: (n: number, path: string) => `Exported ${games(n)} to ${path}`,
  delete: 'Delete',
  deleted: (n: number) => `Deleted ${games(n)}`,
  undo: 'Undo',
  undoDelete: 'Undo delete',
  restored: (n: number) => `Restored ${games(n)}`,
  review: 'Review',
  selected: (n: number) => `${figure(n)} selected`,
  selectAll: 'Select all',
  select: (players: string) => `Select ${players}`,
  reviewOf: (players: string) => `Review ${players}`,
  exportOf: (players: string) => `Export ${players}`,
  deleteOf: (players: string) => `Delete ${players}`,
  accuracy: 'accuracy',
  analysed: 'Analysis',
  keys: 'Arrows move · Enter opens · R reviews · Space selects · Delete deletes',
  columns: {
    selected: 'Selected',
    players: 'Players',
    result: 'Result',
    opening: 'Opening',
    date: 'Date',
    actions: 'Actions',
  },
  empty: {
    title: 'No games yet',
    titleWhilePlaying: 'No finished games yet',
    text: `Every game that you play is kept here. To add others, import a PGN file, drop one on this window, or copy a game and press ${pasteKey}.`,
    play: 'Play a game',
    import: 'Import a PGN file',
  },
  nothingFound: { title: 'No game matches', text: 'Try fewer words or a wider range of dates.' },
  unreadable: 'The games could not be read',
};

export const searchText = {
  label: 'Search the games',
  player: 'Player',
  playerHint: 'Name',
  opening: 'Opening',
  openingHint: 'Name or ECO code',
  result: 'Result',
  from: 'From',
  to: 'To',
  dateHint: 'YYYY-MM-DD',
  badDate: 'Write a date year first: 2024, 2024-03 or 2024-03-09.',
  needsPlayer: 'Type a name to find that player’s wins or losses.',
  order: 'Order',
  more: 'More filters',
  clear: 'Clear search',
  results: {
    '': 'Any',
    '1-0': 'White won',
    '0-1': 'Black won',
    '1/2-1/2': 'Draw',
    '*': 'Unfinished',
    won: 'Player won',
    lost: 'Player lost',
  } satisfies Record<GameQuery['result'], string>,
  orders: { newest: 'Newest', oldest: 'Oldest', added: 'Last added' } satisfies Record<
    GameQuery['order'],
    string
  >,
};

export const scores = { '1-0': '1–0', '0-1': '0–1', '1/2-1/2': '½–½', '*': '–' };
export const outcomes = { '': '', win: 'Won', loss: 'Lost', draw: 'Draw', abandoned: 'Left' };

export const playerName = (name: string): string => name || 'Unknown';
export const versus = (white: string, black: string): string =>
  `${playerName(white)} against ${playerName(black)}`;

/** The opening's family, and under it the variation and the length of the game. */
export function openingLines(row: GameRow): { family: string; detail: string } {
  const [family, variation] = row.opening.split(': ');
  const unnamed = { '': 'No opening', position: 'From a position', chess960: 'Chess960' }[row.setup];
  const length = count(Math.ceil(row.plies / 2), 'move');
  return { family: family || unnamed, detail: variation ? `${length} · ${variation}` : length };
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** 20240309 is "9 Mar 2024", and 20240000 is "2024". */
export function dayText(day: number): string {
  const parts = [day % 100, MONTHS[(Math.floor(day / 100) % 100) - 1], Math.floor(day / 10000)];
  return parts.filter(Boolean).join(' ') || 'No date';
}

export const importText = {
  region: 'Import',
  progress: 'Import progress',
  open: 'Open game',
  details: 'Details',
  detailsTitle: 'Import details',
  refused: (n: number) => `${figure(n)} refused`,
  warned: (n: number) => `${figure(n)} added with a warning`,
  unlisted: (n: number) => `And ${figure(n)} more. “tabiya-cli import” lists them all.`,
};

export function importHeading({ state, file, added, duplicates }: ImportStatus): string {
  if (state === 'running') return `Importing ${file || 'the pasted text'}`;
  if (state === 'cancelled') return 'Import cancelled';
  if (state === 'failed') return 'The import stopped';
  if (added > 0) return 'Import finished';
  return duplicates > 0 ? 'Nothing new to import' : 'Nothing was imported';
}

export function importCounts({ added, duplicates, refused, warned }: ImportStatus): string {
  return [
    `${games(added)} added`,
    duplicates > 0 && `${count(duplicates, 'duplicate')} skipped`,
    refused > 0 && importText.refused(refused),
    warned > 0 && `${figure(warned)} with a warning`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function problemPlace({ file, game, white, black, message }: ImportProblem): string {
  const number = game > 0 && !message.includes(`game ${game},`) && `game ${game}`;
  return [file || 'Pasted text', number, (white || black) && versus(white, black)]
    .filter(Boolean)
    .join(' · ');
}
