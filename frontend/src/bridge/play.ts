import * as App from '../../wailsjs/go/main/App';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import { session } from './session.svelte';
import type { About, Mode, Moment, MoveInput, Options, Reply, Settings } from './types';

const enqueue = createQueue();

function command(send: () => Promise<Reply>): Promise<Reply> {
  return enqueue(async () => {
    const reply = await send();
    session.accept(reply.snapshot);
    return reply;
  });
}

/** Fetches the first snapshot and follows the later ones. */
export async function connect(): Promise<void> {
  onEvent('snapshot', session.accept.bind(session));
  await command(App.State);
}

/** The live game's commands. Each has updated `session` by the time it resolves. */
export const table = {
  move: (node: number, input: MoveInput) => command(() => App.Move(node, input)),
  premove: (node: number, input: MoveInput) => command(() => App.Premove(node, input)),
  cancelPremove: () => command(App.CancelPremove),
  undo: () => command(App.Undo),
  resign: (serial: number) => command(() => App.Resign(serial)),
  agreeDraw: (serial: number) => command(() => App.AgreeDraw(serial)),
  hint: () => command(App.Hint),
  setPaused: (paused: boolean) => command(() => App.SetPaused(paused)),
  newGame: (options: Options, replace: boolean) => command(() => App.NewGame(options, replace)),
  playAgain: (replace: boolean) => command(() => App.PlayAgain(replace)),
  setUp: (fen: string, replace: boolean) => command(() => App.SetUp(fen, replace)),
  playFrom: (fen: string, options: Options, replace: boolean) =>
    command(() => App.PlayFrom(fen, options, replace)),
  switchMode: (mode: Mode) => command(() => App.SwitchMode(mode)),
  // Merged when its turn comes, so that two quick changes both hold.
  changeSettings: (change: Partial<Settings>) =>
    command(() => App.SaveSettings({ ...session.settings, ...change })),
  dismiss: (warning: string) => command(() => App.Dismiss(warning)),
  eraseData: () => command(App.EraseData),
  look: (ply: number): Promise<Moment> => enqueue(() => App.Look(ply)),
  about: (): Promise<About> => App.About(),
};

/** The system clipboard. */
export const clipboard = {
  /** Copies the position after `ply` half-moves, or else the present one. */
  copyFEN: (ply = -1): Promise<void> => enqueue(() => App.CopyFEN(ply)),
  copyPGN: (): Promise<void> => enqueue(App.CopyPGN),
  shareResult: (): Promise<void> => enqueue(App.ShareResult),
  copyText: (text: string): Promise<void> => enqueue(() => App.CopyText(text)),
  // Not queued: it waits on whichever program owns the clipboard.
  text: (): Promise<string> => App.ClipboardText(),
};
