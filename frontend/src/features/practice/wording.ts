// Which message of the catalogue describes a theme or an exercise.
import type { Exercise, ExerciseReply } from '../../bridge/practice';
import { isId, listOf, t, type Message, say } from '../../text/catalogue';
import { dayText } from '../../text/dates';

/** A theme that Lichess does not have is shown as its file spells it. */
export function themeName(theme: string): string {
  const id = `practice.themes.${theme}`;
  return isId(id) ? t(id) : theme;
}

export function motifName(motif: string): string {
  const id = `practice.motifs.${motif}`;
  return isId(id) ? t(id) : themeName(motif);
}

export function gameText({ opponent, day }: { opponent: Message; day: number }): string {
  return listOf('facts', [t('practice.against', { opponent }), day > 0 && dayText(day)]);
}

export function exerciseHeading({ number, total, drill, own, prepared }: Exercise): string {
  if (prepared) return t('repertoire.drill.heading', { number, total });
  if (own?.id === 0) return t('practice.own.untitled');
  return t('practice.round.heading', { kind: drill ? 'drill' : own ? 'own' : 'puzzle', number, total });
}

export function sourceText({ drill, puzzle, own, prepared }: Exercise): string {
  if (prepared) return prepared.opening;
  if (puzzle) return t('practice.round.rating', { rating: puzzle.rating });
  return drill ? gameText(drill) : (own?.title ?? '');
}

export function taskText({ drill, own, prepared }: Exercise): string {
  if (prepared) return t('repertoire.drill.task');
  return own?.task || t(drill ? 'practice.round.drillTask' : 'practice.round.puzzleTask');
}

/** Go gives no reason where it would give the answer away. */
export function whyWrong({ reason, motif }: ExerciseReply): string {
  return reason ? say(reason) : t('practice.round.quietReason', { motif });
}
