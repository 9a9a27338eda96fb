<!-- @component What ends the day's round: the next lesson, if one is left, and otherwise `children`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { learn } from '../../../bridge/learn';
  import { t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import { rounds } from '../rounds.svelte';
  import { course } from './course.svelte';

  let { children }: { children: Snippet } = $props();

  async function open(id: string): Promise<void> {
    await course.open('lessons', id);
    rounds.leave();
  }
</script>

{#await learn.course() then { nextLesson }}
  {#if nextLesson}
    <Button variant="primary" onclick={() => open(nextLesson.id)} {@attach (button) => button.focus()}>
      {t('learn.today', nextLesson)}
    </Button>
    <Button onclick={rounds.leave}>{t('practice.round.back')}</Button>
  {:else}
    {@render children()}
  {/if}
{:catch}
  {@render children()}
{/await}
