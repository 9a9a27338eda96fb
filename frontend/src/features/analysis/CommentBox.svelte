<!-- @component The comment on one node, saved as it is typed. Mount it afresh for each node. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import { onMount, untrack } from 'svelte';
  import { beforeQuit } from '../../app/beforeQuit';
  import { analysis } from '../../bridge/analysis';
  import { t, say } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/overlays.svelte';
  import { desk } from './desk.svelte';
  import { excerpt, LONGEST_SHOWN } from './excerpt';
  import type { Study } from './study.svelte';

  const SAVE_MILLIS = 400;
  /** More characters than this fill the tallest box. */
  const MEASURED = 1000;

  let { study }: { study: Study } = $props();
  const { id, board } = untrack(() => study.node);
  const label = $derived(
    board.last ? t('analysis.commentOn', { move: numbered(board.last) }) : t('analysis.commentOnStart'),
  );

  /** What has been typed. It stands in for Go's tidied copy until the box is left and all is saved. */
  let draft = $state.raw<{ shown: string; rest: string }>();
  let focused = $state(false);
  let saving = $state(0);
  const { shown, rest } = $derived(draft ?? excerpt(study.node.comment));

  /** The text that Go has yet to be given. */
  let unsent: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saved = Promise.resolve();

  $effect(() => {
    if (focused) return;
    untrack(flush);
    if (saving === 0) draft = undefined;
  });

  onMount(() => {
    const forget = beforeQuit(flush);
    return () => void flush().finally(forget);
  });

  // Keys pressed while a save waits for its time or its turn join that save.
  function type(text: string): void {
    draft = { shown: text, rest };
    if (unsent === undefined) timer = setTimeout(flush, SAVE_MILLIS);
    unsent = text + rest;
  }

  function flush(): Promise<void> {
    if (timer !== undefined) saved = save();
    return saved;
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    saving++;
    const take = (): string => {
      const text = unsent!;
      unsent = undefined;
      return text;
    };
    const { refusal } = await study.run(analysis.comment(id, take)).finally(() => saving--);
    if (refusal?.code === 'invalid') toast(say(refusal.text), { kind: 'error' });
  }

  function paste(event: ClipboardEvent): void {
    if ((event.clipboardData?.getData('text/plain').length ?? 0) <= LONGEST_SHOWN) return;
    event.preventDefault();
    toast(t('analysis.pasteTooLong', { limit: LONGEST_SHOWN }), { kind: 'error' });
  }
</script>

<div class={['box', { reading: desk.reading }]}>
  <!-- An unseen copy of the text gives the box its height. -->
  <div class="input copy" aria-hidden="true">{shown.slice(0, MEASURED)}&nbsp;</div>
  <textarea
    class="input"
    aria-label={label}
    placeholder={label}
    data-testid="comment-box"
    bind:value={() => shown, type}
    onpaste={paste}
    bind:focused
    onkeydown={(event) => event.key === 'Escape' && event.currentTarget.closest('main')?.focus()}></textarea>
  <Button
    size="small"
    variant="ghost"
    icon={desk.reading ? Minimize : Maximize}
    label={t('details.moreRoom')}
    aria-pressed={desk.reading}
    onclick={() => (desk.reading = !desk.reading)}
  />
</div>
{#if rest}<p class="muted">{t('analysis.longComment')}</p>{/if}

<style>
  .box {
    position: relative;
    font-size: var(--text-sm);
  }
  .box > .input {
    padding: var(--space-2) 2rem var(--space-2) 0.625rem;
  }
  .copy {
    min-height: 3.5rem;
    max-height: clamp(3.5rem, 100cqh - 40rem - var(--unfolded), 14rem);
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    visibility: hidden;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .reading {
    font-size: var(--text-md);
  }
  .reading .copy {
    height: clamp(9rem, 100cqh - 27rem - var(--unfolded), 28rem);
    max-height: none;
  }
  .box > :global(.button.small) {
    --height: 1.5rem;
    position: absolute;
    top: var(--space-1);
    right: 0.5rem;
    font-size: var(--text-xs);
  }
</style>
