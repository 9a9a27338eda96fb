<!-- @component The coach's switch, and the ways to look into the game in progress. -->
<script lang="ts">
  import Microscope from '@lucide/svelte/icons/microscope';
  import { navigate } from '../../app/router.svelte';
  import { changeSettings } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { view } from './view.svelte';

  const { game, settings } = $derived(session);
</script>

<div class="row flows">
  {#if game.you}
    <Toggle
      label={t('play.coach.switch')}
      checked={settings.coach}
      onChange={(coach) => changeSettings({ coach })}
    />
  {/if}

  <Button
    size="small"
    variant="ghost"
    icon={Microscope}
    disabled={game.moves.length === 0}
    onclick={() => navigate('analysis', { live: true, ply: view.ply, from: 'play' })}
  >
    {t('play.analyse')}
  </Button>
</div>

<style>
  div {
    flex: none;
    row-gap: 0;
    padding: 0.125rem var(--space-2) 0.125rem var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  div > :global(.button) {
    margin-left: auto;
  }
  div :global(.toggle) {
    gap: var(--space-2);
  }
</style>
