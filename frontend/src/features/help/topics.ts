import type { Kind } from '../../bridge/types';
import { isId, t } from '../../text/catalogue';
import { commandKey } from '../../ui/keys';
import { diagramOf } from './diagrams';

/** The entries of each topic, in order. In the catalogue, "|" parts the keys that do the same. */
const ENTRIES = {
  playing: 'move board refused cards undo coach look friend clocks odds opening saving',
  board: 'files start check',
  pieces: 'king queen rook bishop knight pawn',
  special: 'castling enPassant promotion chess960 premoves',
  endings: 'checkmate stalemate insufficient threefold fifty resigned time agreed',
  notation: 'letters pawn capture which check castling promotion numbers result',
  levels: 'level1 level2 level3 level4 level5 level6 humanLike match',
  review: 'marks accuracy score showMe why engines drills',
  practice: 'today lessons puzzles rating endings repertoire insights own',
  games: 'pgn fen import bin people backup',
  tips: 'ask develop trade stalemate',
  keys: 'enter sideways upDown tab hint threat undo newGame flip copyPGN copyFEN paste import screens settings help',
  gamesKeys: 'search upDown open review resume select delete undo',
  analysisKeys: 'step ends switch games why delete undo paste escape',
};

interface Topic {
  title: string;
  intro: string;
  keys: boolean;
  entries: {
    term: string;
    meaning: string;
    piece?: Kind;
    diagram: ReturnType<typeof diagramOf>;
    caption: string;
  }[];
}

const words = (id: string): string => (isId(id) ? t(id, { command: commandKey }) : '');

export const topics = (): Topic[] =>
  Object.entries(ENTRIES).map(([topic, entries]) => ({
    title: words(`help.${topic}.title`),
    intro: words(`help.${topic}.intro`),
    keys: /keys$/i.test(topic),
    entries: entries.split(' ').map((entry) => ({
      term: words(`help.${topic}.${entry}.term`),
      meaning: words(`help.${topic}.${entry}.meaning`),
      piece: topic === 'pieces' ? (entry as Kind) : undefined,
      diagram: diagramOf(topic, entry),
      caption: words(`help.${topic}.${entry}.diagram`),
    })),
  }));
