<!-- @component The comment on one node, saved as it is typed. Mount it afresh for each node. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { analysis } from '../../bridge/analysis';
  import { t } from '../../text/catalogue';
  import { numbered } from '../../text/moves';
  import { toast } from '../../ui/overlays.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const { id, board } = untrack(() => study.node);
  const label = board.last
    ? t('analysis.commentOn', { move: numbered(board.last) })
    : t('analysis.commentOnStart');

  /** What has been typed. It stands in for Go's tidied copy until the box is left and all is saved. */
  let draft = $state<string>();
  let focused = $state(false);
  let saving = $state(0);
  let waiting = false;
  let latest = '';

  $effect(() => {
    if (!focused && saving === 0) draft = undefined;
  });

  // Keys pressed while a save waits its turn join that save.
  async function save(text: string): Promise<void> {
    draft = latest = text;
    if (waiting) return;
    waiting = true;
    saving++;
    const take = (): string => {
      waiting = false;
      return latest;
    };
    const { refusal } = await study.run(analysis.comment(id, take));
    if (refusal?.message) toast(refusal.message, { kind: 'error' });
    saving--;
  }
</script>

<textarea
  class="input"
  rows="2"
  aria-label={label}
  placeholder={label}
  data-testid="comment-box"
  bind:value={() => draft ?? study.node.comment, save}
  bind:focused
  onkeydown={(event) => event.key === 'Escape' && event.currentTarget.closest('main')?.focus()}></textarea>

<style>
  textarea {
    font-size: var(--text-sm);
  }
</style>
