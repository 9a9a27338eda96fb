import { opposite } from '../../board/geometry';
import type { Arrow } from '../../board/types';
import { table } from '../../bridge/play';
import { session } from '../../bridge/session.svelte';
import type { Color, Frame, Moment } from '../../bridge/types';
import { LinePlayer } from '../../shared/linePlayer.svelte';
import { t } from '../../text/catalogue';
import { spokenMove } from '../../text/moves';
import type { Wording } from '../../text/refusals';
import { announce } from '../../ui/overlays.svelte';

const REASON_MOVE_MILLIS = 1000;

const isTouchDevice = (): boolean => matchMedia('(pointer: coarse)').matches;

/** How the live game is being looked at. Each part names the game or position it belongs to, and lapses with it. */
class PlayView {
  pausedForQuestion = $state(false);
  #flippedSerial = $state<number>();
  #earlier = $state.raw<{ node: number; moment: Moment }>();
  #refusal = $state.raw<{ node: number; wording: Wording; arrows: Arrow[] }>();
  #reason = $state.raw<{ node: number; player: LinePlayer; frames: Frame[] }>();
  /** Runs ahead of `ply` while a position is on its way, so that quick key presses add up. */
  #wanted?: { node: number; ply: number };

  get orientation(): Color {
    const usual = session.game.you || 'white';
    return this.#flippedSerial === session.game.serial ? opposite(usual) : usual;
  }

  get faceToFace(): boolean {
    const chosen = session.settings.faceToFace;
    return !session.game.you && (chosen === 'auto' ? isTouchDevice() : chosen === 'on');
  }

  get earlier(): Moment | undefined {
    return this.#earlier?.node === session.game.node ? this.#earlier.moment : undefined;
  }

  /** The position and cards on show. */
  get shown(): Omit<Moment, 'ply'> {
    return this.earlier ?? session.game;
  }

  get ply(): number {
    return this.earlier?.ply ?? session.game.moves.length;
  }

  get refusal(): Wording | undefined {
    return this.#refusal?.node === session.game.node ? this.#refusal.wording : undefined;
  }

  /** The coach's reason, while it is played through. */
  get reasonLine(): LinePlayer | undefined {
    const { node, objection } = session.game;
    return objection && this.#reason?.node === node ? this.#reason.player : undefined;
  }

  get arrows(): Arrow[] {
    const { advice, objection } = session.game;
    if (this.earlier) return [];
    if (this.reasonLine) return this.#reason!.frames[this.reasonLine.index]!.arrows;
    if (this.refusal && this.#refusal!.arrows.length > 0)
      return this.#refusal!.arrows.map((arrow) => ({ ...arrow, faint: true }));
    return (objection ?? advice)?.arrows ?? [];
  }

  showReason(frames: Frame[]): void {
    this.showPresent();
    const player = new LinePlayer(
      frames.map(({ board }) => board),
      1,
    );
    this.#reason = { node: session.game.node, player, frames };
    player.play(REASON_MOVE_MILLIS);
  }

  refuse(wording: Wording, arrows: Arrow[] = []): void {
    this.#refusal = { node: session.game.node, wording, arrows };
    announce(wording.detail ? t('play.message.refused', { ...wording }) : wording.text);
  }

  flip(): void {
    this.#flippedSerial = this.#flippedSerial === session.game.serial ? undefined : session.game.serial;
  }

  /** Returns to the game as it stands, with nothing left on the message line. */
  showPresent(): void {
    this.#earlier = this.#wanted = this.#refusal = this.#reason = undefined;
  }

  async look(ply: number): Promise<void> {
    const { node, moves } = session.game;
    const wanted = { node, ply: Math.max(0, Math.min(ply, moves.length)) };
    const move = moves[wanted.ply - 1];
    announce(move ? spokenMove(move) : t('play.message.startPosition'));
    if (wanted.ply === moves.length) return this.showPresent();
    this.#wanted = wanted;
    this.#refusal = this.#reason = undefined;
    const moment = await table.look(wanted.ply);
    if (this.#wanted === wanted) this.#earlier = { node, moment };
  }

  step(plies: number): Promise<void> {
    return this.look((this.#wanted?.node === session.game.node ? this.#wanted.ply : this.ply) + plies);
  }
}

export const view = new PlayView();
