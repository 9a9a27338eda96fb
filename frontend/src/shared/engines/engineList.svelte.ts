import { errorText } from '../../bridge/errors';
import { programs, type Program, type ProgramList } from '../../bridge/programs';
import { onReopened } from '../../bridge/runtime';
import { toast } from '../../ui/overlays.svelte';

/** The other engines, as Settings and the analysis board show them. A failure becomes a toast. */
class EngineList {
  list = $state.raw<ProgramList>({ added: [], offered: [], chosen: '' });
  /** The path of a program that is being run for the first time. */
  starting = $state<string>();
  #latestChoice = '';

  get chosen(): Program | undefined {
    return this.find(this.list.chosen);
  }

  find(path: string): Program | undefined {
    return this.list.added.find((program) => program.path === path);
  }

  async refresh(): Promise<void> {
    this.list = await programs.list();
  }

  async add(path: string): Promise<Program | undefined> {
    if (this.starting === path) return undefined;
    this.starting = path;
    const added = await this.#change(programs.add(path));
    if (this.starting === path) this.starting = undefined;
    return added ? this.find(path) : undefined;
  }

  async remove(path: string): Promise<void> {
    await this.#change(programs.remove(path));
  }

  /** One that was only offered is added first. */
  async choose(path: string): Promise<void> {
    this.#latestChoice = path;
    const isListed = !path || this.find(path) || (await this.add(path));
    if (isListed && this.#latestChoice === path) await this.#change(programs.choose(path));
  }

  async #change(command: Promise<void>): Promise<boolean> {
    try {
      await command;
      return true;
    } catch (error) {
      toast(errorText(error), { kind: 'error' });
      return false;
    } finally {
      await this.refresh();
    }
  }
}

export const engineList = new EngineList();

onReopened(() => void engineList.refresh());
