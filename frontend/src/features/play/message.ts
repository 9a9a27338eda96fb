import type { Results, Snapshot } from '../../bridge/types';
import { messageText } from '../../text/play';
import type { Wording } from '../../text/refusals';
import { reasons } from '../../text/result';
import { isStrongLevel } from './opponents';

function isBlank({ levels, ratings }: Results): boolean {
  return [...levels, ...ratings].every(({ tally }) => tally.wins + tally.losses + tally.draws === 0);
}

/** What the message line says when there is no refusal to show. */
export function messageFor({ game, record }: Snapshot, looking: boolean): Wording {
  const { last, turn } = game.board;
  if (looking) return { text: messageText.looking, detail: messageText.lookingDetail };
  if (game.outcome) return { text: reasons[game.outcome.reason] };
  if (game.clock?.paused) return { text: messageText.paused };
  if (game.premove) {
    return {
      text: messageText.premove(game.premove.from, game.premove.to),
      detail: messageText.premoveDetail,
    };
  }
  if (game.hint) return messageText.hint(game.hint);
  if (game.thinking) return { text: messageText.thinking(game[turn].name) };
  if (last) return { text: messageText.played(game[last.color].name, last.san) };
  if (!game.you) return { text: messageText.toMove(game[turn].name) };
  const mayBeNew = isBlank(record) && !game.setUp && isStrongLevel(game.options);
  return { text: messageText.yourTurn, detail: mayBeNew ? messageText.newcomer : undefined };
}
