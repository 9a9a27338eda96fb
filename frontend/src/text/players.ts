import type { Options } from '../bridge/types';
import { t } from './catalogue';

export function gameName({ mode, humanLike, level, rating }: Options): string {
  return t(`home.gameName.${mode}`, { humanLike, level, rating });
}
