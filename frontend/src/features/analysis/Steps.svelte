<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { step } from './actions';
  import { Playback } from './detours.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const playback = $derived(study.detour instanceof Playback ? study.detour : undefined);
  const canBack = $derived((playback?.index ?? study.node.ply) > 0);
  const canForward = $derived(playback ? !playback.atEnd : study.node.canForward);
  const steps = $derived([
    { to: 'first', icon: ChevronFirst, possible: canBack },
    { to: 'back', icon: ChevronLeft, possible: canBack },
    { to: 'forward', icon: ChevronRight, possible: canForward },
    { to: 'last', icon: ChevronLast, possible: canForward },
  ] as const);
</script>

<div class="steps">
  <!-- A disabled button would lose the focus, and with it the keys, at either end of the game. -->
  {#each steps as { to, icon, possible } (to)}
    <Button
      variant="ghost"
      {icon}
      label={t(`analysis.steps.${to}`)}
      aria-disabled={!possible}
      onclick={() => step(study, to)}
    />
  {/each}
  <Button variant="ghost" icon={ArrowUpDown} label={t('analysis.flip')} onclick={() => study.flip()} />
</div>

<style>
  .steps {
    --control: 2.25rem;
    display: flex;
  }
  .steps > :global(.button.square) {
    flex: 1;
    color: var(--text);
  }
  .steps > :global([aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
</style>
