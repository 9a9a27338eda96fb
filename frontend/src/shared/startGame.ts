// Every way to put a game on the board. Each asks before it replaces one in progress.
import { navigate, router } from '../app/router.svelte';
import { table } from '../bridge/play';
import { session } from '../bridge/session.svelte';
import type { Mode, Options, Reply, Way } from '../bridge/types';
import { t, say } from '../text/catalogue';
import { confirm, toast } from '../ui/overlays.svelte';
import { NO_ODDS } from './odds';

const NOTICE_MILLIS = 12_000;

const showError = (reason: string): void => toast(reason, { kind: 'error' });
const showSetUpError = (reason: string): void => showError(t('play.notSetUp', { cause: reason }));

export async function showBoard(): Promise<void> {
  if (router.route?.screen.id !== 'play') await navigate('play');
}

async function start(
  send: (replace: boolean) => Promise<Reply>,
  onRefusal = showError,
  question: 'replace' | 'resume' = 'replace',
): Promise<boolean> {
  let reply = await send(false);
  if (reply.refusal?.code === 'in-progress') {
    if (
      !(await confirm({
        title: t(`play.${question}.title`),
        body: t('play.replace.body'),
        action: t(`play.${question}.action`),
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

/** Starts the game on the board again with some choices changed. A set-up position stays. */
export function changeOptions(change: Partial<Options>): Promise<boolean> {
  return start((replace) => table.changeOptions({ ...session.game.options, ...change }, replace));
}

/** Starts a usual game with the last choices of the mode on the board. */
export function newUsualGame(): Promise<boolean> {
  return newGame(session.snapshot[`${session.game.options.mode}Options`]);
}

/** With `swap`, two players change colours. */
export function playAgain(swap = false): Promise<boolean> {
  return start((replace) => table.playAgain(swap, replace));
}

export function setUp(fen: string, onRefusal = showSetUpError): Promise<boolean> {
  return start((replace) => table.setUp(fen, undefined, replace), onRefusal);
}

/** Plays on from a position, by default against the last computer opponent. */
export function playFrom(fen: string, options = session.snapshot.computerOptions): Promise<boolean> {
  return start((replace) => table.setUp(fen, options, replace), showSetUpError);
}

/** Practises a line. It is for trying out, so the last game's clock or odds would be a surprise. */
export function playLine({ fen, moves }: Way, options: Options): Promise<boolean> {
  return newGame({
    ...options,
    clockSeconds: 0,
    incrementSeconds: 0,
    odds: NO_ODDS,
    opening: { fen, moves },
  });
}

export async function continueGame(mode: Mode): Promise<void> {
  if (mode !== session.game.options.mode) await table.switchMode(mode);
  await showBoard();
}

/** Puts a game that was left, and is in the library, back on the board. */
export function resumeLeft(gameId: number): Promise<boolean> {
  return start((replace) => table.resumeLeft(gameId, replace), showError, 'resume');
}
