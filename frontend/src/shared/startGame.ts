// Every way to put a game on the board. Each asks before it replaces one in progress.
import { navigate, router } from '../app/router.svelte';
import { table } from '../bridge/play';
import { session } from '../bridge/session.svelte';
import type { Mode, Options, Reply } from '../bridge/types';
import { t, say } from '../text/catalogue';
import { confirm, toast } from '../ui/overlays.svelte';

const NOTICE_MILLIS = 12_000;

const showError = (reason: string): void => toast(reason, { kind: 'error' });
const showSetUpError = (reason: string): void => showError(t('play.notSetUp', { cause: reason }));

export async function showBoard(): Promise<void> {
  if (router.route?.screen.id !== 'play') await navigate('play');
}

async function start(send: (replace: boolean) => Promise<Reply>, onRefusal = showError): Promise<boolean> {
  let reply = await send(false);
  if (reply.refusal?.code === 'in-progress') {
    if (
      !(await confirm({
        title: t('play.replace.title'),
        body: t('play.replace.body'),
        action: t('play.replace.action'),
      }))
    )
      return false;
    reply = await send(true);
  }
  if (reply.refusal) {
    onRefusal(say(reply.refusal.text));
    return false;
  }
  if (reply.notices.length > 0) {
    toast(t('play.repaired', { notices: reply.notices }), { millis: NOTICE_MILLIS });
  }
  await showBoard();
  return true;
}

export function newGame(options: Options): Promise<boolean> {
  return start((replace) => table.newGame(options, replace));
}

/** Starts a game against the computer with some of the last choices changed. */
export function newComputerGame(change: Partial<Options>): Promise<boolean> {
  return newGame({ ...session.snapshot.computerOptions, ...change });
}

export function playAgain(): Promise<boolean> {
  return start(table.playAgain);
}

export function setUp(fen: string, onRefusal = showSetUpError): Promise<boolean> {
  return start((replace) => table.setUp(fen, undefined, replace), onRefusal);
}

/** Plays on from a position, by default against the last computer opponent. */
export function playFrom(fen: string, options = session.snapshot.computerOptions): Promise<boolean> {
  return start((replace) => table.setUp(fen, options, replace), showSetUpError);
}

export async function continueGame(mode: Mode): Promise<void> {
  if (mode !== session.game.options.mode) await table.switchMode(mode);
  await showBoard();
}
