<script lang="ts">
  import { onMount } from 'svelte';
  import type { Color } from '../bridge/types';
  import { t } from '../text/catalogue';
  import type { Point } from './geometry';
  import { pieceImage } from './images';
  import type { Promotion } from './types';

  interface Props {
    color: Color;
    /** The corner of the promotion square. The choices run from it towards the centre. */
    corner: Point;
    turned: boolean;
    onChoose: (promotion: Promotion) => void;
    onCancel: () => void;
  }

  let { color, corner, turned, onChoose, onCancel }: Props = $props();

  const CHOICES: Promotion[] = ['queen', 'rook', 'bishop', 'knight'];
  const LETTERS: Record<string, Promotion> = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight' };
  const buttons: HTMLButtonElement[] = $state([]);
  const rises = $derived(corner.y > 0);

  onMount(() => {
    const opener = document.activeElement;
    // The press that opened the picker has yet to finish, and would take the focus away again.
    const timer = setTimeout(() => buttons[0]?.focus());
    return () => {
      clearTimeout(timer);
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  });

  function focusStep({ key, shiftKey }: KeyboardEvent): number | undefined {
    const down = rises ? -1 : 1;
    const steps: Record<string, number> = {
      ArrowDown: down,
      ArrowUp: -down,
      ArrowRight: 1,
      ArrowLeft: -1,
      Tab: shiftKey ? -1 : 1,
    };
    return steps[key];
  }

  function keydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const lettered = LETTERS[event.key.toLowerCase()];
    const step = focusStep(event);
    if (event.key === 'Escape') onCancel();
    else if (lettered) onChoose(lettered);
    else if (step)
      buttons.at((buttons.findIndex((button) => button.matches(':focus')) + step) % CHOICES.length)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={keydown} />

<div
  class="scrim"
  role="presentation"
  onpointerdown={(event) => event.target === event.currentTarget && onCancel()}
>
  <div
    class={['picker', { rises, turned }]}
    style:left="{corner.x * 12.5}%"
    role="dialog"
    aria-label={t('board.promoteTo')}
    data-testid="promotion"
  >
    {#each CHOICES as kind, index (kind)}
      <button
        bind:this={buttons[index]}
        aria-label={t(`board.promotions.${kind}`)}
        title={t(`board.promotions.${kind}`)}
        onclick={() => onChoose(kind)}
      >
        <img src={pieceImage(color, kind)} alt="" />
      </button>
    {/each}
  </div>
</div>

<style>
  .scrim {
    position: absolute;
    inset: 0;
    z-index: 6;
    border-radius: var(--radius-sm);
    background: var(--scrim);
  }
  .picker {
    position: absolute;
    top: 0;
    display: flex;
    flex-direction: column;
    width: 12.5%;
    height: 50%;
    border-radius: var(--radius-md);
    background: #f6f7f4;
    box-shadow: 0 4px 20px rgba(0, 0, 0, 0.4);
  }
  .rises {
    top: 50%;
    flex-direction: column-reverse;
  }
  button {
    height: 25%;
    border-radius: var(--radius-md);
    outline: none;
  }
  button:hover {
    background: #cfe2ee;
  }
  button:focus {
    box-shadow: inset 0 0 0 3px var(--mark-arrow-best);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    padding: 4%;
  }
  .turned img {
    transform: rotate(180deg);
  }
</style>
