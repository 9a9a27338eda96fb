import type { AnalysisGame, ListedMove } from '../../bridge/analysis';
import type { Printout } from '../../bridge/paper';
import type { Color } from '../../bridge/types';
import { drawDiagram, type Colours } from '../../shared/paper/diagram';
import { tag, type Content, type Markup } from '../../shared/paper/markup';
import { listOf, t, written } from '../../text/catalogue';
import { dateText } from '../../text/dates';
import { legibleSigns, numbered } from '../../text/moves';
import { storedEvent } from '../../text/storedTags';
import { gameTitle, outcomeText, playerName } from './wording';

function heading(
  game: AnalysisGame,
  { opening, whiteAccuracy: white, blackAccuracy: black }: Printout,
): Markup {
  const { event, site, round, date, whiteRating, blackRating } = game.details;
  const player = (color: Color, rating: string): string =>
    t('paper.game.player', { name: playerName(game, color), rating: rating || 'none' });
  const players = { white: player('white', whiteRating), black: player('black', blackRating) };
  const isNamed = !!(game.white || game.black);
  return tag(
    'header',
    {},
    tag('h1', {}, isNamed ? t('analysis.players', players) : gameTitle(game)),
    tag(
      'p',
      {},
      listOf('facts', [storedEvent(event), site, round && t('details.round', { round }), dateText(date)]),
    ),
    tag(
      'p',
      {},
      listOf('facts', [
        outcomeText(game),
        opening,
        white && black && t('paper.game.accuracy', { white, black }),
      ]),
    ),
  );
}

/** The main line in bold, broken by its comments and diagrams, with each variation as a paragraph. */
export function printedGame(
  game: AnalysisGame,
  printout: Printout,
  orientation: Color,
  colours: Colours,
): Content {
  const blocks: Markup[] = [];
  let run: Content[] = [];
  let depth = 0;
  let needsNumber = true;

  function endRun(): void {
    const attributes = depth ? { class: 'variation', style: `--depth:${depth}` } : { class: 'main' };
    if (run.length > 0) blocks.push(tag('p', attributes, run));
    [run, needsNumber] = [[], true];
  }

  function remark(words: string | undefined): void {
    if (!words) return;
    if (depth === 0) endRun();
    if (depth === 0) blocks.push(tag('p', { dir: 'auto' }, words));
    else run.push(tag('bdi', {}, words), ' ');
    needsNumber = true;
  }

  function diagram(move?: ListedMove): void {
    const found = printout.diagrams.find(({ node }) => node === (move?.node ?? 0));
    if (!found) return;
    endRun();
    const { board: position, arrows } = found;
    const caption = move
      ? t('paper.game.after', { move: numbered(move) })
      : t('paper.toMove', { side: position.turn });
    const picture = drawDiagram({ position, arrows, orientation, colours, coordinates: true });
    blocks.push(tag('figure', {}, picture, tag('figcaption', {}, caption)));
  }

  diagram();
  remark(printout.list.comment);
  for (const move of printout.list.moves) {
    if (move.opens || move.depth !== depth) endRun();
    depth = move.depth;
    remark(move.preface);
    run.push(
      tag(
        'span',
        { class: 'move' },
        needsNumber || move.color === 'white' ? numbered(move) : written(move.san),
        legibleSigns(move.signs),
      ),
      ' ',
    );
    needsNumber = false;
    diagram(move);
    remark(move.comment);
  }
  endRun();
  if (game.result) blocks.push(tag('p', { class: 'result' }, t(`chess.scores.${game.result}`)));
  return [heading(game, printout), tag('main', { class: 'game' }, blocks)];
}
