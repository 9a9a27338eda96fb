// Which message of the catalogue describes a score, a game or its arrows.
import type { Arrow } from '../../board/types';
import type { AnalysisGame, Evaluation } from '../../bridge/analysis';
import type { Color } from '../../bridge/types';
import { decimal, listOf, t, say } from '../../text/catalogue';
import { dateText } from '../../text/dates';
import { isCasual, storedEvent, storedName } from '../../text/storedTags';

const leader = (advantage: number): Color => (advantage > 0 ? 'white' : 'black');

/** "+0.8", "−5.6", "M3", "−M3" or a result. */
export function scoreText({ centipawns, mate, result }: Evaluation): string {
  if (result) return t(`chess.scores.${result}`);
  if (mate) return t('analysis.score.mate', { side: leader(mate), moves: Math.abs(mate) });
  const tenths = Math.round(Math.abs(centipawns) / 10);
  const pawns = decimal(tenths / 10, tenths < 100 ? 1 : 0);
  return t('analysis.score.pawns', { side: tenths > 0 && leader(centipawns), pawns });
}

/** What the ending tables know. Close to the fifty-move limit a win may have no known length. */
export function exactText({ centipawns, mate }: Evaluation): string {
  if (mate) return t('analysis.exact.mate', { moves: Math.abs(mate) });
  return centipawns ? t('analysis.exact.win', { side: leader(centipawns) }) : t('analysis.exact.draw');
}

export function spokenScore({ centipawns, mate, result }: Evaluation): string {
  if (result) return t(`analysis.spokenScore.results.${result}`);
  if (mate) return t('analysis.spokenScore.mate', { side: leader(mate), moves: Math.abs(mate) });
  const tenths = Math.round(Math.abs(centipawns) / 10);
  return t('analysis.spokenScore.pawns', {
    side: tenths > 0 && leader(centipawns),
    pawns: decimal(tenths / 10, 1),
  });
}

export function spokenArrows(arrows: Arrow[]): string {
  return listOf(
    'items',
    arrows.map(({ from, to, kind }) => t('analysis.arrow', { ring: from === to, from, to, kind })),
  );
}

export function playerName(game: AnalysisGame, color: Color): string {
  const name = game[color];
  if (!name) return t(`chess.sides.${color}`);
  return isCasual(game.details.event) || game.played ? storedName(say(name)) : say(name);
}

export function gameTitle(game: AnalysisGame): string {
  if (!game.white && !game.black) return t('analysis.untitled');
  return t('analysis.players', { white: playerName(game, 'white'), black: playerName(game, 'black') });
}

/** "1850 – 1720 · Club championship · round 3 · 9 Mar 2024". A board whose players have no names has none. */
export function occasionText({ white, black, details }: AnalysisGame): string {
  if (!white && !black) return '';
  const { whiteRating, blackRating, event, round, date } = details;
  return listOf('facts', [
    (whiteRating || blackRating) &&
      t('details.ratings', { white: whiteRating || '?', black: blackRating || '?' }),
    storedEvent(event),
    round && t('details.round', { round }),
    dateText(date),
  ]);
}

/** "0–1 · You resigned". */
export function outcomeText(game: AnalysisGame): string {
  const { result, reason } = game;
  if (!result) return '';
  const name = playerName(game, result === '1-0' ? 'black' : 'white');
  const cause =
    reason === 'resigned' ? t('analysis.resigned', { name }) : reason && t(`result.reasons.${reason}`);
  return listOf('facts', [t(`chess.scores.${result}`), cause]);
}

const QUALITY_SIGNS: Partial<Record<string, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** A move's signs, without the one that the review's badge shows anyway. */
export function ownSigns(signs = '', quality = ''): string {
  return signs.replace(/^[!?]+/, (onMove) => (onMove === QUALITY_SIGNS[quality] ? '' : onMove));
}
