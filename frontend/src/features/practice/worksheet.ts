import type { Problem } from '../../bridge/paper';
import { coloursOf, drawDiagram } from '../../shared/paper/diagram';
import { tag, type Markup } from '../../shared/paper/markup';
import { printedPage } from '../../shared/paper/page';
import { listOf, t, written } from '../../text/catalogue';
import { numbered } from '../../text/moves';

/** More answers than this need two columns to fit on their page. */
const ROOMY_ANSWERS = 24;

function question({ board, task }: Problem, index: number): Markup {
  const diagram = {
    position: board,
    orientation: board.turn,
    arrows: [],
    coordinates: true,
    colours: coloursOf(true),
  };
  // A diagram cannot show that a pawn may be taken en passant.
  const last = board.fen.split(' ')[3] !== '-' && board.last;
  const notes = listOf('sentences', [task, last && t('paper.sheet.enPassant', { move: written(last.san) })]);
  const heading = tag('b', {}, t('paper.sheet.numbered', { number: index + 1, side: board.turn }));
  const caption = tag('figcaption', {}, heading, ' ', tag('bdi', {}, notes));
  return tag('figure', {}, caption, drawDiagram(diagram), tag('div', { class: 'answer' }));
}

// A title often gives the answer away, so it stands here.
function answer({ solution, alsoRight, played, rating, title }: Problem): Markup {
  const moves = solution.map((move, at) => [
    tag(
      at ? 'span' : 'b',
      { class: 'move' },
      at === 0 || move.color === 'white' ? numbered(move) : written(move.san),
    ),
    ' ',
  ]);
  const notes = listOf('sentences', [
    alsoRight.length > 0 && t('paper.sheet.alsoRight', { moves: listOf('items', alsoRight.map(written)) }),
    played && t('paper.sheet.played', { move: numbered(played) }),
    rating > 0 && t('paper.sheet.rating', { rating: String(rating) }),
  ]);
  return tag('li', {}, moves, tag('i', {}, notes, ' ', tag('bdi', {}, title)));
}

/** A file with two diagrams to a row, and the answers from a new page. */
export function worksheet(title: string, problems: Problem[]): string {
  const questions = problems.map(question);
  const pairs = questions.map(
    (first, at) => at % 2 === 0 && tag('div', { class: 'pair' }, first, questions[at + 1]),
  );
  const blanks = [t('paper.sheet.name'), t('paper.sheet.date')].map((words) => tag('span', {}, words));
  return printedPage(
    title,
    tag(
      'header',
      {},
      tag('h1', { dir: 'auto' }, title),
      tag('p', {}, t('paper.sheet.task')),
      tag('p', { class: 'blanks' }, blanks),
    ),
    tag('main', {}, pairs),
    tag(
      'section',
      { class: problems.length > ROOMY_ANSWERS ? 'answers many' : 'answers' },
      tag('h2', {}, t('paper.sheet.answers', { title })),
      tag('ol', {}, problems.map(answer)),
    ),
  );
}
