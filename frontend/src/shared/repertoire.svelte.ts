// What the Repertoire page and the analysis board both do with a repertoire.
import { errorText } from '../bridge/errors';
import { repertoire, type RepertoireChange } from '../bridge/repertoire';
import { onReopened } from '../bridge/runtime';
import type { Color } from '../bridge/types';
import { t } from '../text/catalogue';
import { dismissToast, overlays, toast } from '../ui/overlays.svelte';

export const SIDES: Color[] = ['white', 'black'];

/** The repertoire that is being worked on. */
export const chosen = $state<{ side: Color }>({ side: 'white' });

/** Only the latest change can be undone, so only its toast stays. */
let offer = 0;

onReopened(() => {
  chosen.side = 'white';
  dismissToast(offer);
});

/** Runs a command, and says so if it fails. */
export async function reporting<T>(command: Promise<T>): Promise<T | undefined> {
  try {
    return await command;
  } catch (error) {
    toast(errorText(error), { kind: 'error' });
    return undefined;
  }
}

export async function undoChange(side: Color, id: number): Promise<void> {
  dismissToast(offer);
  await reporting(repertoire.undo(side, id).then(() => toast(t('repertoire.undo.done'))));
}

/** Makes an addition or a removal, and offers to undo it. */
export async function edit(command: (side: Color) => Promise<RepertoireChange>): Promise<void> {
  const { side } = chosen;
  const change = await reporting(command(side));
  if (!change?.id) return;
  dismissToast(offer);
  toast(
    t(change.kind === 'removal' ? 'repertoire.removed' : 'repertoire.added', { side, moves: change.moves }),
    {
      action: { label: t('repertoire.undo.short'), run: () => void undoChange(side, change.id) },
    },
  );
  offer = overlays.toasts.at(-1)?.id ?? 0;
}
