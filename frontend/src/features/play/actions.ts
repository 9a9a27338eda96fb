import { offerPaste } from '../../app/router.svelte';
import { changeSettings, clipboard, table } from '../../bridge/play';
import { session } from '../../bridge/session.svelte';
import type { MoveInput, Refusal, Reply } from '../../bridge/types';
import { setUp } from '../../shared/startGame';
import { t } from '../../text/catalogue';
import { refusalText } from '../../text/refusals';
import { confirm, toast } from '../../ui/overlays.svelte';
import { view } from './view.svelte';

async function command(send: () => Promise<Reply>): Promise<void> {
  view.showPresent();
  const { refusal } = await send();
  if (refusal) view.refuse(refusalText(refusal));
}

/** Plays a move, or queues it as a premove, and returns the refusal if there is one. */
export async function move(input: MoveInput): Promise<Refusal | undefined> {
  const { node, thinking } = session.game;
  view.showPresent();
  const send = thinking && session.settings.premoves ? table.premove : table.move;
  const { refusal } = await send(node, input);
  if (refusal && !wantsPicker(refusal)) view.refuse(refusalText(refusal), refusal.arrows);
  return refusal;
}

export function wantsPicker({ code, from, to }: Refusal): boolean {
  return code === 'needs-promotion' && !!from && !!to;
}

export async function undo(): Promise<void> {
  if (session.game.canUndo) await command(table.undo);
}

export const hint = (): Promise<void> => command(table.hint);
export const threat = (): Promise<void> => command(table.threat);
export const playOn = (): Promise<void> => command(() => table.playOn(session.game.node));
export const resign = (): Promise<void> => command(() => table.resign(session.game.serial));
export const setPaused = (paused: boolean): Promise<void> => command(() => table.setPaused(paused));

export async function agreeDraw(): Promise<void> {
  const { serial } = session.game;
  if (
    await confirm({
      title: t('play.agreeDraw.title'),
      body: t('play.agreeDraw.body'),
      action: t('play.agreeDraw.action'),
    })
  )
    await command(() => table.agreeDraw(serial));
}

export async function toggleFaceToFace(): Promise<void> {
  await changeSettings({ faceToFace: view.faceToFace ? 'off' : 'on' });
}

export async function copyFEN(): Promise<void> {
  await clipboard.copyText(view.shown.board.fen);
  toast(t('play.copiedFEN'));
}

export async function copyPGN(): Promise<void> {
  await clipboard.copyPGN();
  toast(t('play.copiedPGN'));
}

export async function shareResult(): Promise<void> {
  await clipboard.shareResult();
  toast(t('play.copiedResult'));
}

/** Hands games to the feature that imports them, and takes anything else for a position. */
export async function usePasted(text: string): Promise<void> {
  if (!offerPaste(text)) await setUp(text);
}
