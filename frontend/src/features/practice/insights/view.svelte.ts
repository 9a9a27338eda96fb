import { navigate } from '../../../app/router.svelte';
import { errorText } from '../../../bridge/errors';
import { insights, type Aspect, type InsightReport } from '../../../bridge/insights';
import { practice } from '../../../bridge/practice';
import { onReopened } from '../../../bridge/runtime';
import { listOf, t } from '../../../text/catalogue';

/** The report and how it is being looked at. The choices outlive the page. */
class View {
  months = $state(0);
  by = $state<Aspect>('opening');
  showsAllRows = $state(false);
  showsAllKinds = $state(false);
  report = $state.raw<InsightReport>();
  trainable = $state.raw<string[]>([]);
  failure = $state('');
  /** The id of the control that led away, to which the keyboard returns. */
  left = '';
  #running = false;
  #stale = false;

  /** However often the games change, one report is made and at most one waits. */
  refresh = async (): Promise<void> => {
    this.#stale = true;
    if (this.#running) return;
    this.#running = true;
    while (this.#stale) {
      this.#stale = false;
      try {
        [this.report, this.failure] = [await insights.report(this.months), ''];
        if (this.report.kinds.length > 0) this.trainable = await practice.trainable();
      } catch (error) {
        this.failure = errorText(error);
      }
    }
    this.#running = false;
  };

  async showGames(by: Aspect | 'mistake' | '', key: string, name: string): Promise<void> {
    const ids = await insights.games(this.months, by, key);
    const title = listOf('facts', [name, t('insights.period.option', { months: this.months })]);
    await (ids.length > 0 ? navigate('games', { group: { ids, title } }) : this.refresh());
  }

  reset(): void {
    [this.months, this.by, this.showsAllRows, this.showsAllKinds] = [0, 'opening', false, false];
    this.report = undefined;
  }
}

export const view = new View();
onReopened(() => view.reset());

/** For a button with an id that leads away: it gets the keyboard back on return. */
export function returnsHere(button: HTMLElement): void {
  button.addEventListener('click', () => (view.left = button.id));
  if (view.left !== button.id) return;
  view.left = '';
  button.focus();
}
