import type { Game } from '../../bridge/types';
import { spokenMove } from '../../text/chess';
import { messageText } from '../../text/play';
import { headline, reasons, resultNotes } from '../../text/result';
import type { Sound } from './sounds';

/** What happened between two snapshots, as it should be heard. */
export interface Change {
  spoken: string[];
  sound?: Sound;
}

export function changeBetween(before: Game, after: Game): Change {
  if (before.serial !== after.serial)
    return { spoken: [messageText.started(after.white.name, after.black.name)] };
  const moves = after.moves.slice(before.moves.length);
  const last = moves.at(-1);
  const change: Change = { spoken: moves.map(spokenMove) };
  if (last) change.sound = last.check ? 'check' : last.captured ? 'capture' : 'move';
  if (after.moves.length < before.moves.length) change.spoken.push(messageText.takenBack);
  if (after.outcome && !before.outcome) {
    const { outcome } = after;
    change.spoken.push(
      [`${headline(after, outcome)}.`, `${reasons[outcome.reason]}.`, ...resultNotes(outcome)].join(' '),
    );
    change.sound = 'end';
  }
  if (after.hint?.from && (after.hint.from !== before.hint?.from || after.hint.san !== before.hint.san)) {
    change.spoken.push(messageText.hint(after.hint).text);
  }
  if (after.premove && !before.premove)
    change.spoken.push(messageText.premove(after.premove.from, after.premove.to));
  if (after.clock?.paused && !before.clock?.paused) change.spoken.push(messageText.paused);
  return change;
}
