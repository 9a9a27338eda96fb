import * as People from '../../wailsjs/go/app/People';
import * as App from '../../wailsjs/go/main/App';
import { language } from '../text/language.svelte';
import { createQueue } from './queue';
import { onEvent } from './runtime';
import { session } from './session.svelte';
import {
  model,
  type Mode,
  type Moment,
  type MoveInput,
  type Options,
  type Reply,
  type Settings,
} from './types';

const enqueue = createQueue();

function command(send: () => Promise<Reply>): Promise<Reply> {
  return enqueue(async () => {
    const reply = await send();
    session.accept(reply.snapshot);
    return reply;
  });
}

async function load(): Promise<void> {
  const { snapshot, settings, warnings, household, version, folder } = await App.Launch();
  session.accept(snapshot);
  session.acceptWarnings(warnings);
  session.settings = settings;
  session.household = household;
  session.about = { version, folder };
}

const loadWords = async (): Promise<void> => language.use(await App.Words());

/** Each language's code and its name for itself. */
export const languages = App.Languages;

/** Fetches the first state and follows the later ones. */
export async function connect(): Promise<void> {
  onEvent('snapshot', session.accept.bind(session));
  onEvent('warnings', session.acceptWarnings.bind(session));
  onEvent<Settings>('settings', (settings) => (session.settings = settings));
  onEvent('language', () => void enqueue(loadWords));
  // The words come even if the state does not, to say so.
  const words = loadWords();
  await enqueue(load).finally(() => words);
}

/** The live game's commands. Each has updated `session` by the time it resolves. */
export const table = {
  move: (node: number, input: MoveInput) => command(() => App.Move(node, model(input))),
  premove: (node: number, input: MoveInput) => command(() => App.Premove(node, model(input))),
  cancelPremove: () => command(App.CancelPremove),
  undo: () => command(App.Undo),
  resign: (serial: number) => command(() => App.Resign(serial)),
  agreeDraw: (serial: number) => command(() => App.AgreeDraw(serial)),
  hint: () => command(App.Hint),
  threat: () => command(App.Threat),
  playOn: (node: number) => command(() => App.PlayOn(node)),
  setPaused: (paused: boolean) => command(() => App.SetPaused(paused)),
  newGame: (options: Options, replace: boolean) => command(() => App.NewGame(model(options), replace)),
  changeOptions: (options: Options, replace: boolean) =>
    command(() => App.ChangeOptions(model(options), replace)),
  playAgain: (swap: boolean, replace: boolean) => command(() => App.PlayAgain(swap, replace)),
  /** Without options it takes the last ones of the mode on the board. */
  setUp: (fen: string, options: Options | undefined, replace: boolean) =>
    command(() => App.SetUp(fen, model(options), replace)),
  resumeLeft: (gameId: number, replace: boolean) => command(() => App.ResumeLeft(gameId, replace)),
  switchMode: (mode: Mode) => command(() => App.SwitchMode(mode)),
  look: (ply: number): Promise<Moment> => enqueue(() => App.Look(ply)),
};

/** Merges a change when its turn comes, so that two quick changes both hold. */
export const changeSettings = (change: Partial<Settings>): Promise<unknown> =>
  enqueue(async () => (session.settings = await App.SaveSettings({ ...session.settings, ...change })));

export const dismissWarning = (code: string): Promise<void> => App.Dismiss(code);

/** Runs a command after which anything may have changed, even if it fails. */
export const reloading = <T>(send: () => Promise<T>): Promise<T> => enqueue(() => send().finally(load));

export const eraseData = (): Promise<void> => reloading(App.EraseData);

export const people = {
  /** Adds somebody, and switches to them. */
  add: (name: string) => reloading(() => People.Add(name)),
  rename: (id: number, name: string) => reloading(() => People.Rename(id, name)),
  remove: (id: number) => reloading(() => People.Remove(id)),
  switchTo: (id: number) => reloading(() => People.Switch(id)),
};

/** The system clipboard. */
export const clipboard = {
  copyPGN: (): Promise<void> => enqueue(App.CopyPGN),
  shareResult: (): Promise<void> => enqueue(App.ShareResult),
  copyText: (text: string): Promise<void> => enqueue(() => App.CopyText(text)),
  // Not queued: it waits on whichever program owns the clipboard.
  text: (): Promise<string> => App.ClipboardText(),
};

/** Closing the window waits for the page, and for the user if games would be lost. */
export const closing = {
  onRequest: (flush: () => Promise<void>) =>
    onEvent('closing', () => flush().then(() => enqueue(App.Flushed))),
  onUnsaved: (ask: (games: number) => void) => onEvent('unsaved', ask),
  /** Resolves to the file's path, or to "" if the user cancelled. */
  saveElsewhere: App.SaveElsewhere,
  quit: App.Quit,
};
