import { t } from './catalogue';

/** 20240309 is "9 Mar 2024", and 20240000 is "2024". */
export function dayText(date: number): string {
  const [year, month, day] = [Math.floor(date / 10000), Math.floor(date / 100) % 100, date % 100];
  return t('common.date', { year, month, day });
}

/** "2024-03" is "Mar 2024". A date in any other form stays as it is written. */
export function dateText(written: string): string {
  return /^\d{4}(-\d\d){0,2}$/.test(written)
    ? dayText(Number(written.replaceAll('-', '').padEnd(8, '0')))
    : written;
}
