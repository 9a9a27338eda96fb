<script lang="ts">
  import Board from '../../board/Board.svelte';
  import type { Arrow, Badge, Square } from '../../board/types';
  import { analysis } from '../../bridge/analysis';
  import { session } from '../../bridge/session.svelte';
  import type { MoveInput, Refusal } from '../../bridge/types';
  import { soundLastMove } from '../../shared/sounds';
  import { t } from '../../text/catalogue';
  import { refusalText, type Wording } from '../../text/refusals';
  import { announce } from '../../ui/overlays.svelte';
  import { desk } from './desk.svelte';
  import { Playback, SecondTry } from './detours.svelte';
  import type { Study } from './study.svelte';
  import { spokenArrows } from './wording';

  let { study, onRefusal }: { study: Study; onRefusal: (wording: Wording) => void } = $props();
  let board: Board;
  /** The first square of an arrow that is being drawn by taps. It lapses with the tool or the position. */
  let tail = $derived.by<Square | undefined>(() => void [study.drawing, study.node]);

  const { position } = $derived(study);
  const frozen = $derived(
    study.detour instanceof Playback || !!study.detour?.outcome || !!study.detour?.checking,
  );

  const arrows = $derived.by<Arrow[]>(() => {
    if (study.detour) return study.detour.arrows;
    if (study.why?.answer) return study.why.answer.verdict.arrows ?? [];
    const lines = study.lines?.lines ?? [];
    return [
      ...lines.map<Arrow>(({ first: { from, to } }, rank) => ({ from, to, kind: 'best', faint: rank > 0 })),
      ...(study.tab === 'review' ? (study.verdict?.arrows ?? []) : []),
      ...study.node.arrows,
      ...(tail ? [{ from: tail, to: tail, kind: desk.pen, faint: true }] : []),
    ];
  });

  const badge = $derived.by<Badge | undefined>(() => {
    const [quality, square] = [(study.why?.answer?.verdict ?? study.verdict)?.mark, position.last?.to];
    return quality && square && !study.detour ? { quality, square } : undefined;
  });

  async function send(input: MoveInput): Promise<Refusal | undefined> {
    const { detour } = study;
    if (detour instanceof SecondTry) return detour.move(input);
    return (await study.run(analysis.move(input))).refusal;
  }

  /** Plays a move, and answers whether it was taken. */
  export async function play(input: MoveInput): Promise<boolean> {
    if (study.detour instanceof Playback) onRefusal({ text: t('analysis.review.backFirst') });
    if (study.detour instanceof Playback || study.detour?.checking) return false;
    const refusal = await send(input);
    if (!refusal) {
      soundLastMove(position);
      return true;
    }
    if (refusal.code === 'needs-promotion' && refusal.from && refusal.to) {
      board.askPromotion(refusal.from, refusal.to);
      return true;
    }
    onRefusal(refusalText(refusal));
    return false;
  }

  async function draw(arrow: Arrow): Promise<void> {
    tail = undefined;
    const { node } = await study.run(analysis.toggleArrow(study.node.id, arrow));
    announce(spokenArrows(node.arrows) || t('analysis.noArrows'));
  }

  function takeBackWrongTry(): void {
    if (study.detour instanceof SecondTry && !study.detour.outcome?.right) study.detour.outcome = undefined;
  }

  function tap(square: Square): void {
    if (tail) return void draw({ from: tail, to: square, kind: desk.pen });
    announce(t('analysis.arrowFrom', { square }));
    tail = square;
  }
</script>

<Board
  bind:this={board}
  {position}
  coordinates={session.settings.coordinates}
  orientation={study.orientation}
  movable={frozen || study.drawing ? 'none' : position.turn}
  {arrows}
  {badge}
  pen={desk.pen}
  onMove={play}
  onIllegal={play}
  onTouch={takeBackWrongTry}
  onDraw={study.detour ? undefined : draw}
  onSquare={study.drawing ? tap : undefined}
/>
