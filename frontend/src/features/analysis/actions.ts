// What the buttons, the menus and the keys do.
import {
  analysis,
  reviews,
  type AnalysisReply,
  type Demonstration,
  type LineKind,
  type Step,
} from '../../bridge/analysis';
import { errorText } from '../../bridge/errors';
import { practice } from '../../bridge/practice';
import { createQueue } from '../../bridge/queue';
import { gameList } from '../../shared/gameList.svelte';
import { listOf, say, t } from '../../text/catalogue';
import { announce, toast } from '../../ui/overlays.svelte';
import { Playback, SecondTry } from './detours.svelte';
import type { Study } from './study.svelte';
import { gameTitle } from './wording';

/** Says why something did not open, or what was repaired in it. */
export function reportOpening({ refusal, notices }: AnalysisReply): void {
  if (notices.length > 0) toast(listOf('sentences', notices.map(say)));
  if (!refusal) return;
  toast(t('analysis.notOpened', { cause: refusal.text }), { kind: 'error' });
}

export async function openPosition(study: Study, fen: string, keep = false): Promise<void> {
  const reply = await study.run(analysis.open({ fen, keep }));
  reportOpening(reply);
  if (reply.refusal) return;
  study.tab = 'analysis';
  study.orientation = reply.game.bottom;
}

const gameSteps = createQueue();

/** Opens a neighbour in the list of games. One that cannot be opened is reported, and passed over from then on. */
export function stepGame(study: Study, offset: number): Promise<void> {
  return gameSteps(async () => {
    const index = gameList.index + offset;
    const gameId = gameList.ids[index];
    if (gameId === undefined || !gameList.holds(study.game.id)) return;
    const reply = await study.open(gameId, () => gameList.moveTo(index));
    reportOpening(reply);
    if (reply.refusal) gameList.drop(index);
    else announce(gameTitle(reply.game));
  });
}

/** Moves through the line that is being shown, or else through the game. */
export async function step(study: Study, to: Step): Promise<void> {
  if (study.detour instanceof Playback) return study.detour.step(to);
  study.detour = undefined;
  await study.run(analysis.step(to));
}

export async function visit(study: Study, node: number): Promise<void> {
  study.detour = undefined;
  await study.run(analysis.visit(node));
}

export async function visitPly(study: Study, ply: number): Promise<void> {
  study.detour = undefined;
  await study.run(analysis.visitPly(ply));
}

export async function undo(study: Study): Promise<void> {
  const { refusal } = await study.run(analysis.undo());
  if (!refusal) announce(t('analysis.undone'));
}

export async function redo(study: Study): Promise<void> {
  const { refusal } = await study.run(analysis.redo());
  if (!refusal) announce(t('analysis.redone'));
}

export async function promote(study: Study, toMainLine: boolean): Promise<void> {
  const { refusal } = await study.run(analysis.promote(toMainLine));
  if (!refusal) announce(t('analysis.promoted'));
}

export async function remove(study: Study): Promise<void> {
  const { refusal, list } = await study.run(analysis.remove());
  if (refusal) return;
  // After another edit, the toast's Undo would take back that one.
  const run = (): unknown => study.list === list && undo(study);
  toast(t('analysis.removed'), { action: { label: t('analysis.undo'), run } });
}

export async function addToPractice(fen: string): Promise<void> {
  try {
    toast(t((await practice.addPosition(fen)) ? 'practice.own.added' : 'practice.own.alreadyThere'));
  } catch (error) {
    toast(errorText(error), { kind: 'error' });
  }
}

export async function copyPGN(): Promise<void> {
  await analysis.copyPGN();
  toast(t('analysis.copiedPGN'));
}

export async function exportPGN(): Promise<void> {
  try {
    const path = await analysis.exportPGN();
    if (path) toast(t('analysis.exported', { path }));
  } catch (error) {
    toast(t('analysis.notExported', { cause: errorText(error) }), { kind: 'error' });
  }
}

export async function showLine(study: Study, kind: LineKind): Promise<void> {
  const { id, ply } = study.node;
  const line = await reviews.demonstrate(ply, kind);
  if (study.node.id === id) playThrough(study, line);
}

/** Shows a line about the move on the board. That of a sound move starts with the move itself. */
export function playThrough(study: Study, line: Demonstration, sound = false): void {
  const { ply, mainLine } = study.node;
  const kind = sound ? 'idea' : line.instead ? 'better' : 'reason';
  const before = mainLine ? study.reviewedAt(ply - 1) : undefined;
  const after = (study.why?.answer?.verdict ?? study.verdict)?.after;
  study.detour = new Playback(kind, line, kind === 'better' ? before : after);
}

export async function tryAgain(study: Study): Promise<void> {
  const { id, ply, board } = study.node;
  const start = (await reviews.demonstrate(ply, 'better')).frames[0]?.board;
  if (study.node.id === id && start && board.last) study.detour = new SecondTry(ply, start, board.last);
}

/** The half-moves at which the review found a mistake or a blunder. */
export function mistakes(study: Study): number[] {
  const moves = study.review?.moves ?? [];
  return moves.flatMap(({ mark }, index) => (mark === 'mistake' || mark === 'blunder' ? index + 1 : []));
}
