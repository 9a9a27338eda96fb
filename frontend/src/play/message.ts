import type { Game } from '../bridge/types';
import { messageText } from '../text/play';
import type { Wording } from '../text/refusals';
import { reasons } from '../text/result';

/** What the message line says when there is no refusal to show. */
export function messageFor(game: Game, looking: boolean): Wording {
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
  return { text: game.you ? messageText.yourTurn : messageText.toMove(game[turn].name) };
}
