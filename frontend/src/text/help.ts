import type { Kind } from '../bridge/types';
import { reasons } from './result';
import { titleText } from './title';

interface HelpEntry {
  term: string;
  meaning: string;
  piece?: Kind;
}

interface HelpSection {
  title: string;
  intro?: string;
  /** The terms are keys, with "or" between alternatives. */
  keys?: boolean;
  entries: HelpEntry[];
}

const entries = (meanings: Record<string, string>): HelpEntry[] =>
  Object.entries(meanings).map(([term, meaning]) => ({ term, meaning }));

export const helpText = { topics: 'Topics', or: 'or' };

/** The help, with `command` as the name of the shortcut key: Ctrl or Cmd. */
export const helpSections = (command: string): HelpSection[] => [
  {
    title: 'How to play',
    intro:
      'White begins, and the sides take turns. You win by attacking the enemy king so that it cannot escape.',
    entries: entries({
      'Make a move':
        'Tap a piece and then a square, or drag it there. Or type the move, as Nf3 or e2e4, and press Enter.',
      'Read the board':
        'Lime is the piece in your hand and yellow the last move. A dot is a move, a ring a capture, and a red glow a king in check.',
      'A refused move':
        'The square flashes red and the message line says why. It costs nothing: pick another square.',
      'The cards':
        'A lime border shows who is to move. Each card collects its captures, and +3 means three pawns’ worth ahead.',
      'Undo and Hint':
        'Undo takes back your move, and the computer’s reply with it. Hint shows a good piece to move, and pressed again, the move.',
      'Look back': 'Click a move in the list, or use the arrow keys. Touch the board to return to the game.',
      'With a friend':
        'Choose Play together on the Home screen. Face-to-face turns the far side’s pieces for someone sitting opposite.',
      Clocks:
        'Choose one under More options on the Home screen. It starts once a person has moved, and pauses if you leave the board.',
      Saving: 'Every move is saved as you make it. Close Tabiya whenever you like.',
    }),
  },
  {
    title: 'The pieces',
    entries: [
      { piece: 'king', term: 'King', meaning: 'One square in any direction, but never into attack.' },
      {
        piece: 'queen',
        term: 'Queen',
        meaning: 'Any distance along a rank, file or diagonal. Worth 9 pawns.',
      },
      { piece: 'rook', term: 'Rook', meaning: 'Any distance along a rank or file. Worth 5.' },
      { piece: 'bishop', term: 'Bishop', meaning: 'Any distance along a diagonal. Worth 3.' },
      {
        piece: 'knight',
        term: 'Knight',
        meaning: 'Two squares one way and one to the side, jumping over anything. Worth 3.',
      },
      {
        piece: 'pawn',
        term: 'Pawn',
        meaning: 'One square ahead, or two on its first move. It captures one square diagonally ahead.',
      },
    ],
  },
  {
    title: 'Special moves',
    entries: entries({
      Castling:
        'Move the king two squares towards a rook, and the rook hops over it. Neither may have moved, and nothing may stand between them. The king may not be in check, nor cross or land on an attacked square.',
      'En passant':
        'When a pawn’s two-square step ends beside your pawn, you may take it by moving to the square it passed. You must do so at once.',
      Promotion:
        'A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Escape takes the move back.',
      Chess960:
        'Under More options on the Home screen. The back rank is shuffled, and you castle by moving the king onto its rook. Both end up where they would in ordinary chess.',
      Premoves:
        'Turn them on in Settings to enter a move while the computer thinks. It is played at once if it is still legal.',
    }),
  },
  {
    title: 'How a game ends',
    intro: 'Tabiya notices each ending by itself. There is nothing to claim.',
    entries: entries({
      [reasons.checkmate]: 'The king is attacked and nothing saves it. That side loses.',
      [reasons.stalemate]: 'The side to move is not in check but cannot move. A draw.',
      [reasons.insufficient]:
        'Only the kings are left, with at most one knight, or with bishops that all stand on one colour. A draw.',
      [reasons.threefold]:
        'The same position, with the same moves on offer, has come up three times. A draw.',
      [reasons.fifty]: 'Each side has made fifty moves with no capture and no pawn move. A draw.',
      [reasons.resigned]: 'Press Resign twice. It is a draw if the other side could never give checkmate.',
      [reasons.time]:
        'With a clock, the side whose time runs out loses. It is a draw if the other side could never give checkmate.',
      [reasons.agreed]: 'Two players may settle for a draw, once that is turned on in Settings.',
    }),
  },
  {
    title: 'The levels',
    intro:
      'The first game is against Level 3, which is already strong. If you are learning, choose Level 1 or 2, or the human-like opponent: press the name on the computer’s card.',
    entries: entries({
      'Level 1': 'Looks only at its own move, and plays at random 3 times in 10.',
      'Level 2': 'Also looks at your reply, and plays at random 1 time in 10.',
      'Level 3': 'Looks three half-moves ahead, and never plays at random.',
      'Level 4': 'Looks up to five half-moves ahead.',
      'Level 5': 'Looks up to eight half-moves ahead.',
      'Level 6': 'The whole engine, for a second and a half a move.',
      'Human-like': `Plays as a person rated 600 to 2200 might, mistakes included. ${titleText.aboutRatings}`,
    }),
  },
  {
    title: 'Review and practice',
    intro: 'After a game, Review game marks the moves that cost you chances of winning, and says why.',
    entries: entries({
      'The marks': '?! is an inaccuracy, ? a mistake, and ?? a blunder, the worst of the three.',
      Accuracy: 'How close your moves came to the best ones. 100% means that none gave anything away.',
      'The score': 'How many pawns’ worth White is ahead, or behind with a minus. M3 is a mate in three.',
      'Show me, Try again': 'Watch what goes wrong after the move, or go back and look for a better one.',
      Drills:
        'Your clear mistakes turn up under Practice. One that you solve comes back later and later, and one that you miss comes back sooner.',
    }),
  },
  {
    title: 'Tips',
    entries: entries({
      'Ask what changed': 'Before you move, look at the yellow squares. What does that piece attack now?',
      'Bring everyone out': 'Put a pawn in the centre, develop the knights and bishops, and castle.',
      'Trade when ahead': 'An extra piece counts for more on an emptier board.',
      'Leave a square': 'Against a lone king, make sure that it has a move unless you are giving check.',
    }),
  },
  {
    title: 'Keys',
    keys: true,
    entries: entries({
      Enter: 'Play the move you have typed. Typing anywhere on the play screen goes to the move box.',
      '← or →': 'Show the position one move earlier or later.',
      '↑ or ↓': 'Show the first position, or the present one.',
      Tab: 'Reach the board. There the arrows move the cursor, Enter or Space selects, and Escape lets go.',
      [`${command}+Z`]: 'Undo.',
      [`${command}+N`]: 'Start a new game.',
      [`${command}+B`]: 'Flip the board.',
      [`${command}+C`]: 'Copy the game as PGN.',
      [`${command}+Shift+C`]: 'Copy the position as FEN.',
      [`${command}+V`]: 'Set up a FEN from the clipboard, or import games.',
      [`${command}+O`]: 'Import a PGN file.',
      [`${command}+1…5`]: 'Go to Home, Play, Games, Analysis or Practice.',
      [`${command}+,`]: 'Open Settings.',
      F1: 'Open this help.',
    }),
  },
  {
    title: 'Keys in Games',
    keys: true,
    entries: entries({
      [`${command}+F`]: 'Search.',
      '↑ or ↓': 'Move through the list.',
      Enter: 'Open the game.',
      R: 'Review the game.',
      [`Space or ${command}+A`]: 'Select the game, or all of them.',
      Delete: 'Delete games.',
      [`${command}+Z`]: 'Bring deleted games back.',
    }),
  },
  {
    title: 'Keys in Analysis',
    keys: true,
    entries: entries({
      '← or →': 'Step through the moves.',
      'Home or End': 'Go to the start or the end.',
      'Shift+↑ or Shift+↓': 'Switch to another move from the same position.',
      Delete: 'Delete from this move on.',
      [`${command}+Z or ${command}+Shift+Z`]: 'Undo or redo an edit.',
      [`${command}+V`]: 'Open a FEN from the clipboard.',
      Escape: 'Return to the game from Show me or Try again.',
    }),
  },
];
