import { onReopened } from '../../bridge/runtime';
import type { Color } from '../../bridge/types';
import { Draft } from './draft.svelte';

/** The position editor's state, which outlives the screen. */
class Editor {
  isOpen = $state(false);
  draft = $state.raw(new Draft());

  /** An arrangement that was left unfinished stays one Undo away. */
  open(fen: string, orientation: Color): void {
    Object.assign(this.draft, { start: fen, orientation });
    void this.draft.read(fen);
    this.isOpen = true;
  }

  close(): void {
    this.isOpen = false;
    this.draft = new Draft();
  }
}

export const editor = new Editor();
onReopened(() => editor.close());
