import type { Options } from '../bridge/types';
import { t } from './catalogue';

export function gameName({ mode, humanLike, level, rating }: Options): string {
  return t(`home.gameName.${mode}`, { humanLike, level, rating });
}

export function opponentName({
  humanLike,
  level,
  rating,
}: Pick<Options, 'humanLike' | 'level' | 'rating'>): string {
  return t('play.opponent.name', { humanLike, level, rating });
}

export function personName({ name }: { name: string }): string {
  return name || t('player.you');
}
