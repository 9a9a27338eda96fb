<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { tick } from 'svelte';
  import { createQueue } from '../bridge/queue';
  import { t } from '../text/catalogue';

  /** In pixels. A narrower box would cut its example short. */
  const ROOM_FOR_EXAMPLE = 256;

  interface Props {
    /** Answers whether the move was taken. If not, its text comes back selected. */
    onSubmit: (text: string) => Promise<boolean>;
    value?: string;
  }

  let { onSubmit, value = $bindable('') }: Props = $props();
  let input: HTMLInputElement;
  let width = $state(Infinity);
  // A quick typist can enter a second move before the first is answered.
  const inTurn = createQueue();

  export function focus(): void {
    input.focus();
  }

  export function isEmptyBox(target: EventTarget | null): boolean {
    return target === input && input.value === '';
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = value.trim();
    value = '';
    if (!text || (await inTurn(() => onSubmit(text))) || value) return;
    value = text;
    await tick();
    input?.select();
  }
</script>

<form onsubmit={submit} bind:clientWidth={width}>
  <span class="lead"><Keyboard /></span>
  <input
    bind:this={input}
    bind:value
    class="input"
    aria-label={t('play.moveBox')}
    placeholder={t(width < ROOM_FOR_EXAMPLE ? 'play.moveBox' : 'play.moveBoxExample')}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-testid="move-box"
    onkeydown={(event) => event.key === 'Escape' && (value = '')}
  />
  <button tabindex="-1" aria-label={t('play.playTyped')}><CornerDownLeft /></button>
</form>

<style>
  form {
    position: relative;
    flex: none;
    font-size: var(--text-sm);
  }
  input {
    display: block;
    width: 100%;
    padding: 0 2.125rem;
  }
  .lead,
  button {
    position: absolute;
    top: 0;
    display: grid;
    place-items: center;
    width: 2.125rem;
    height: 100%;
    color: var(--text-3);
  }
  .lead {
    pointer-events: none;
  }
  button {
    right: 0;
  }
</style>
