import { t } from './catalogue';

const TENTHS_BELOW = 10_000;

/** The step in which a time is shown: tenths of a second at the very end, else seconds. */
const stepOf = (millis: number): number => (millis < TENTHS_BELOW ? 100 : 1000);

/** "5:00", "1:30:00" or "0:09.4". It rounds up, so that zero means that time is really out. */
export function formatClock(millis: number): string {
  const step = stepOf(millis);
  const shown = Math.ceil(Math.max(0, millis) / step) * step;
  const seconds = Math.floor(shown / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (n: number): string => String(n).padStart(2, '0');
  const time = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return shown < TENTHS_BELOW ? `${time}${t('language.decimalSign')}${(shown % 1000) / 100}` : time;
}

/** How long until a running clock next looks different. */
export function millisToNextTick(millis: number): number {
  const step = millis <= TENTHS_BELOW ? 100 : 1000;
  return millis % step || step;
}
