// Which message of the catalogue describes a theme, an exercise or an import.
import type { Exercise, ExerciseReply, PuzzleImport } from '../../bridge/practice';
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

export function exerciseHeading({ number, total, drill }: Exercise): string {
  return t(drill ? 'practice.round.drillHeading' : 'practice.round.puzzleHeading', { number, total });
}

/** Go gives no reason where it would give the answer away. */
export function whyWrong({ reason, motif }: ExerciseReply): string {
  return reason ? say(reason) : t('practice.round.quietReason', { motif });
}

export function importReport({ state, added, duplicates, refused, error }: PuzzleImport): string {
  const counts = t('practice.puzzles.counts', { added, duplicates, refused });
  return t('practice.puzzles.report', { state, counts, cause: error });
}
