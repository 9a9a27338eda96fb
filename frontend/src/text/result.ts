import type { Game, Outcome } from '../bridge/types';
import { t } from './catalogue';

export function headline(game: Game, { winner }: Outcome): string {
  if (!winner) return t('result.draw');
  return winner === game.you ? t('result.youWin') : t('result.wins', { name: game[winner].name });
}

/** What the reason alone leaves unexplained. */
export function resultNotes({ winner, by, counted }: Outcome): string[] {
  const notes = [];
  if (by && !winner) notes.push(t('result.cannotWin', { side: by === 'white' ? 'black' : 'white' }));
  if (!counted) notes.push(t('result.notCounted'));
  return notes;
}
