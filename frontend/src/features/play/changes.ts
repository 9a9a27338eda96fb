import type { Game } from '../../bridge/types';
import type { Sound } from '../../shared/sounds';
import { listOf, say, t } from '../../text/catalogue';
import { spokenMove } from '../../text/moves';
import { headline, resultNotes } from '../../text/result';
import { objectionTitle } from './message';

/** What happened between two snapshots, as it should be heard. */
export interface Change {
  spoken: string[];
  sound?: Sound;
}

export function changeBetween(before: Game, after: Game): Change {
  if (before.serial !== after.serial)
    return { spoken: [t('play.message.started', { white: after.white.name, black: after.black.name })] };
  const moves = after.moves.slice(before.moves.length);
  const last = moves.at(-1);
  const change: Change = { spoken: moves.map(spokenMove) };
  if (last) change.sound = last.check ? 'check' : last.captured ? 'capture' : 'move';
  if (after.moves.length < before.moves.length) change.spoken.push(t('play.message.takenBack'));
  if (after.outcome && !before.outcome) {
    const { outcome } = after;
    const verdict = t('result.spoken', {
      headline: headline(after, outcome),
      reason: t(`result.reasons.${outcome.reason}`),
    });
    change.spoken.push(listOf('sentences', [verdict, ...resultNotes(outcome)]));
    change.sound = 'end';
  }
  const advice = after.advice && !after.advice.pending && say(after.advice.text);
  if (advice && advice !== (before.advice && say(before.advice.text))) change.spoken.push(advice);
  if (after.objection && !before.objection)
    change.spoken.push(objectionTitle(after, after.objection), say(after.objection.text));
  if (after.premove && !before.premove)
    change.spoken.push(t('play.message.premove', { from: after.premove.from, to: after.premove.to }));
  if (after.clock?.paused && !before.clock?.paused) change.spoken.push(t('play.message.paused'));
  return change;
}
