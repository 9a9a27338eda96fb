import type { Game, Outcome } from '../bridge/types';
import { t, say } from './catalogue';

export function headline(game: Game, { winner }: Outcome): string {
  if (!winner) return t('result.draw');
  return winner === game.you ? t('result.youWin') : t('result.wins', { name: game[winner].name });
}

/** What the reason alone leaves unexplained. */
export function resultNotes({ winner, by, notCounted }: Outcome): string[] {
  const notes = [];
  if (by && !winner) notes.push(t('result.cannotWin', { side: by === 'white' ? 'black' : 'white' }));
  if (notCounted) notes.push(say(notCounted));
  return notes;
}
