<!-- @component The way to the neighbouring games of the list that this one was opened from. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { navigate } from '../../app/router.svelte';
  import { gameList } from '../../shared/gameList.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { commandKey } from '../../ui/keys';
  import { stepGame } from './actions';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const keys = $derived(t('help.analysisKeys.games.term', { command: commandKey }).split('|'));
  const steps = $derived([
    { offset: -1, icon: ChevronUp, label: t('details.previousGame'), key: keys[0] },
    { offset: 1, icon: ChevronDown, label: t('analysis.nextGame'), key: keys[1] },
  ]);
</script>

<nav class="row" aria-label={t('details.list')} data-testid="list-steps">
  <Button size="small" variant="ghost" icon={ArrowLeft} onclick={() => navigate('games')}>
    {t('analysis.backTo.games')}
  </Button>
  <span class="grow muted numeric">
    {t('details.place', { number: gameList.index + 1, count: gameList.ids.length })}
  </span>
  {#each steps as { offset, icon, label, key } (offset)}
    <Button
      size="small"
      variant="ghost"
      {icon}
      {label}
      title={t('play.withKey', { action: label, key })}
      aria-disabled={gameList.ids[gameList.index + offset] === undefined}
      onclick={() => stepGame(study, offset)}
    />
  {/each}
</nav>

<style>
  nav {
    flex: none;
    gap: 0;
    margin-bottom: -0.5rem;
  }
  nav > :global(.button.small) {
    --height: 1.75rem;
    outline-offset: -2px;
  }
  nav > :global([aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
  span {
    padding-right: var(--space-2);
    line-height: 1.2;
    text-align: right;
  }

  @container screen (max-aspect-ratio: 1) {
    nav {
      order: -9;
      margin: -0.375rem 0;
    }
  }
</style>
