import { clipboard } from '../bridge/play';
import { t } from '../text/catalogue';
import { toast } from '../ui/overlays.svelte';

export async function copyFEN(fen: string): Promise<void> {
  await clipboard.copyText(fen);
  toast(t('play.copiedFEN'));
}
