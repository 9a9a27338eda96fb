import type { Advice, Game, Objection, Results, Snapshot } from '../../bridge/types';
import { hasOdds } from '../../shared/odds';
import { isStrongLevel } from '../../shared/opponents';
import { say, t, written } from '../../text/catalogue';
import { numbered } from '../../text/moves';
import type { Wording } from '../../text/refusals';

function isBlank({ levels, ratings }: Results): boolean {
  return [...levels, ...ratings].every(({ tally }) => tally.wins + tally.losses + tally.draws === 0);
}

export function adviceMessage({ text, detail }: Advice): Wording {
  return { text: say(text), detail: detail && say(detail) };
}

export function objectionTitle({ board: { last } }: Game, { mark }: Objection): string {
  return t('play.coach.marked', { move: last ? numbered(last) : '', mark });
}

/** Says that a game will not count, until somebody has moved in it. */
function uncountedNote({ inProgress, options, givenMoves }: Game): string | undefined {
  if (inProgress) return undefined;
  if (hasOdds(options)) return t('play.message.odds');
  return givenMoves > 0 ? t('play.message.opening') : undefined;
}

/** What the message line says when there is no refusal to show. */
export function messageFor({ game, record }: Snapshot, looking: boolean, isWelcoming: boolean): Wording {
  const { last, turn } = game.board;
  if (looking) return { text: t('play.message.looking'), detail: t('play.message.lookingDetail') };
  if (game.outcome) return { text: t(`result.reasons.${game.outcome.reason}`) };
  if (game.clock?.paused) return { text: t('play.message.paused') };
  if (game.premove) {
    return {
      text: t('play.message.premove', { from: game.premove.from, to: game.premove.to }),
      detail: t('play.message.premoveDetail'),
    };
  }
  if (game.objection) return { text: t('play.coach.waiting') };
  if (game.advice) return adviceMessage(game.advice);
  const detail = uncountedNote(game);
  if (game.thinking) return { text: t('play.message.thinking', { name: game[turn].name }), detail };
  if (last && game.moves.length > game.givenMoves)
    return {
      text: t('play.message.played', { name: game[last.color].name, move: written(last.san) }),
      detail,
    };
  if (!game.you) return { text: t('play.message.toMove', { name: game[turn].name }), detail };
  const mayBeNew = !isWelcoming && isBlank(record) && !game.setUp && isStrongLevel(game.options);
  return {
    text: t('play.message.yourTurn'),
    detail: detail ?? (mayBeNew ? t('play.message.newcomer') : undefined),
  };
}
