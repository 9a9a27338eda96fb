// Every way to begin a round. Go keeps the round while another screen is shown, and so does the page.
import { errorText } from '../../bridge/errors';
import { round as commands, type ExerciseReply, type PuzzleFilter } from '../../bridge/practice';
import { onReopened } from '../../bridge/runtime';
import type { Color } from '../../bridge/types';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { Round } from './round.svelte';

class Rounds {
  current = $state.raw<Round>();

  async #begin(start: Promise<ExerciseReply>, isToday = false): Promise<void> {
    try {
      const { exercise } = await start;
      this.current = exercise && new Round(exercise, isToday);
      if (!exercise) toast(t('practice.round.none'));
    } catch (error) {
      toast(errorText(error), { kind: 'error' });
    }
  }

  today = async (): Promise<void> => {
    if (!this.current?.isToday || this.current.finished) await this.#begin(commands.startToday(), true);
  };

  drills = (): Promise<void> => this.#begin(commands.startDrills());
  kind = (motif: string): Promise<void> => this.#begin(commands.startKind(motif));
  one = (id: number): Promise<void> => this.#begin(commands.startOne(id));
  own = (): Promise<void> => this.#begin(commands.startOwn());
  repertoire = (side: Color): Promise<void> => this.#begin(commands.startRepertoire(side));
  position = (fen: string): Promise<void> => this.#begin(commands.startPosition(fen));

  /** With no range, the puzzles follow the person's rating. */
  puzzles = (filter: Partial<PuzzleFilter>): Promise<void> =>
    this.#begin(commands.startPuzzles({ theme: '', minRating: 0, maxRating: 0, ...filter }));

  leave = (): void => (this.current = undefined);
}

export const rounds = new Rounds();
onReopened(rounds.leave);
