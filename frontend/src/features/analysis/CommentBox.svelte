<!-- @component The comment on one node, saved as it is typed. Mount it afresh for each node. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeQuit } from '../../app/beforeQuit';
  import { analysis } from '../../bridge/analysis';
  import { t, say } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import { toast } from '../../ui/overlays.svelte';
  import { excerpt, LONGEST_SHOWN } from './excerpt';
  import type { Study } from './study.svelte';

  const SAVE_MILLIS = 400;

  let { study }: { study: Study } = $props();
  const { id, board } = untrack(() => study.node);
  const label = board.last
    ? t('analysis.commentOn', { move: numbered(board.last) })
    : t('analysis.commentOnStart');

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

<textarea
  class="input"
  rows="2"
  aria-label={label}
  placeholder={label}
  data-testid="comment-box"
  bind:value={() => shown, type}
  onpaste={paste}
  bind:focused
  onkeydown={(event) => event.key === 'Escape' && event.currentTarget.closest('main')?.focus()}></textarea>
{#if rest}<p class="muted">{t('analysis.longComment')}</p>{/if}

<style>
  textarea {
    font-size: var(--text-sm);
  }
</style>
