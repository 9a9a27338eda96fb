import { t } from './catalogue';

/** 20240309 is "9 Mar 2024", and 20240000 is "2024". */
export function dayText(date: number): string {
  const [year, month, day] = [Math.floor(date / 10000), Math.floor(date / 100) % 100, date % 100];
  return t('common.date', { year, month, day });
}
