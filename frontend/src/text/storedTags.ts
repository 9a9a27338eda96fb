// The tags that Tabiya gives its own games are stored in English. These show them in the language in use.
import { t } from './catalogue';

/** Whether an event is that of a game played in Tabiya, which its copies and exports keep. */
export const isCasual = (event: string): boolean => event === 'Casual game';

export function storedEvent(event: string): string {
  if (isCasual(event)) return t('games.casual');
  return event === 'Analysis' ? t('games.analysed') : event;
}

/** Only for Tabiya's own games: in others, White or You may be somebody's name. */
export function storedName(name: string): string {
  const [, level, rating] = /^Tabiya (?:Level (\d+)|Human-like (\d+))$/.exec(name) ?? [];
  if (level) return `Tabiya ${t('player.level', { level })}`;
  if (rating) return `Tabiya ${t('player.human-like', { rating })}`;
  if (name === 'White') return t('player.white');
  if (name === 'Black') return t('player.black');
  return name === 'You' ? t('player.you') : name;
}
