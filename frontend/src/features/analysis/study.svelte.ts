import {
  analysis,
  reviews,
  type AnalysisGame,
  type AnalysisNode,
  type AnalysisReply,
  type EngineLines,
  type EngineOptions,
  type Evaluation,
  type Explanation,
  type MoveList,
  type Review,
  type ReviewedMove,
} from '../../bridge/analysis';
import type { Color, Position } from '../../bridge/types';
import { gameList } from '../../shared/gameList.svelte';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { SecondTry, type Detour } from './detours.svelte';

const FINAL_PERCENT = { '1-0': 100, '0-1': 0, '1/2-1/2': 50 };

const contentOf = (list: MoveList): string =>
  JSON.stringify(list, (key, value) => (key === 'node' ? 0 : value));

const detailsOf = (game: AnalysisGame): string => JSON.stringify(game.details);

/** What Go has said about the analysis board, and how the user is looking at it. */
export class Study {
  game: AnalysisGame;
  node: AnalysisNode;
  engine: EngineOptions;
  list = $state.raw<MoveList>({ comment: '', moves: [] });
  orientation = $state<Color>('white');
  tab = $state<'analysis' | 'review'>('analysis');
  /** Set while the board shows something other than the game. */
  detour = $state.raw<Detour>();
  drawing = $state(false);
  dialog = $state<'details' | 'diagram'>();

  #lines = $state.raw<EngineLines>();
  #why = $state.raw<{ node: number; answer?: Explanation }>();
  #review = $state.raw<Review>();
  /** The moves and comments as they were when the Review tab opened. */
  #listBeforeReview?: MoveList;
  #detailsBeforeReview = '';

  constructor(first: AnalysisReply) {
    this.game = $state.raw(first.game);
    this.node = $state.raw(first.node);
    this.engine = $state.raw(first.engine);
    this.list = first.list ?? this.list;
    this.orientation = first.game.bottom;
  }

  /** Follows Go's events until the returned function is called. */
  listen(): () => void {
    const stops = [
      analysis.onLines((lines) => (this.#lines = lines)),
      reviews.onChange((review) => this.acceptReview(review)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Shows the outcome of a command. */
  async run(command: Promise<AnalysisReply>): Promise<AnalysisReply> {
    return this.#show(await command);
  }

  async #show(reply: AnalysisReply): Promise<AnalysisReply> {
    const lineChanged = reply.game.line !== this.game.line;
    // A review addresses whoever the names say is the person.
    const gameChanged = reply.game.id !== this.game.id || detailsOf(reply.game) !== detailsOf(this.game);
    if (reply.copied && gameList.holds(this.game.id)) gameList.copy = reply.game.id;
    if (lineChanged || reply.node.id !== this.node.id) this.detour = undefined;
    this.game = reply.game;
    this.node = reply.node;
    this.engine = reply.engine;
    this.list = reply.list ?? this.list;
    if (this.#lines?.node !== reply.node.id) this.#lines = reply.lines;
    this.drawing &&= this.showsEngine;
    if (reply.copied) toast(t('analysis.copied'));
    if (lineChanged || gameChanged) this.acceptReview(await reviews.current());
    return reply;
  }

  acceptReview(review: Review): void {
    const isNewer = !this.#review || review.revision > this.#review.revision;
    if (review.line === this.game.line && isNewer) this.#review = review;
  }

  async openReview(): Promise<void> {
    this.tab = 'review';
    this.drawing = false;
    this.#listBeforeReview = undefined;
    this.acceptReview(await reviews.start());
    this.#markEdits();
  }

  /** Shows another game on the same tab. `onShown` runs in the same frame. */
  async open(gameId: number, onShown: () => void): Promise<AnalysisReply> {
    const reply = await analysis.open({ gameId, at: gameList.at });
    if (reply.refusal) return reply;
    onShown();
    this.orientation = reply.game.bottom;
    await this.#show(reply);
    this.#markEdits();
    return reply;
  }

  #markEdits(): void {
    this.#listBeforeReview = this.list;
    this.#detailsBeforeReview = detailsOf(this.game);
  }

  /** Whether Undo would take back an edit made on this tab. The Review tab leaves the other tab's alone. */
  get hasOwnEdits(): boolean {
    const before = this.#listBeforeReview;
    if (this.tab === 'analysis' || !before) return this.tab === 'analysis';
    return contentOf(before) !== contentOf(this.list) || this.#detailsBeforeReview !== detailsOf(this.game);
  }

  /** The question "Why?" about the move on the board, with its answer once that has come. */
  get why(): { answer?: Explanation } | undefined {
    return this.#why?.node === this.node.id && this.showsEngine ? this.#why : undefined;
  }

  get canAskWhy(): boolean {
    return this.showsEngine && !!this.node.board.last?.from;
  }

  async askWhy(): Promise<void> {
    if (this.why || !this.canAskWhy) return;
    const asked = (this.#why = { node: this.node.id });
    let answer: Explanation | undefined;
    try {
      answer = await reviews.explain(asked.node);
    } finally {
      if (this.#why === asked) this.#why = answer && { ...asked, answer };
    }
  }

  closeWhy(): void {
    this.#why = undefined;
  }

  flip(): void {
    this.orientation = this.orientation === 'white' ? 'black' : 'white';
  }

  /** What the board shows. */
  get position(): Position {
    return (this.detour ?? this.node).board;
  }

  get review(): Review | undefined {
    return this.#review?.line === this.game.line ? this.#review : undefined;
  }

  /** The review's verdict on the move that led to the position. */
  get verdict(): ReviewedMove | undefined {
    return this.node.mainLine ? this.review?.moves[this.node.ply - 1] : undefined;
  }

  /** The review's evaluation after a number of half-moves. */
  reviewedAt(ply: number): Evaluation | undefined {
    const { review } = this;
    return ply === 0 && review?.moves.length ? review.start : review?.moves[ply - 1]?.after;
  }

  /** The review covers the main line, so beside it the engine is needed only in variations. */
  get showsEngine(): boolean {
    return !this.detour && (this.tab === 'analysis' || !this.node.mainLine);
  }

  get lines(): EngineLines | undefined {
    return this.engine.on && this.showsEngine && this.#lines?.node === this.node.id ? this.#lines : undefined;
  }

  get evaluation(): Evaluation | undefined {
    const { result, mainLine, ply } = this.node;
    if (this.detour instanceof SecondTry) return this.detour.outcome?.after ?? this.reviewedAt(ply - 1);
    if (this.detour) return this.detour.evaluation;
    if (result) return { result, winPercent: FINAL_PERCENT[result], centipawns: 0 };
    return this.lines?.lines[0]?.evaluation ?? (mainLine ? this.reviewedAt(ply) : undefined);
  }
}
