<!-- @component The coach's word on a mistake, and the choice that the game waits for. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { session } from '../../bridge/session.svelte';
  import type { Objection } from '../../bridge/types';
  import MoveLine from '../../shared/MoveLine.svelte';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import QualityBadge from '../../ui/QualityBadge.svelte';
  import { playOn, undo } from './actions';
  import { objectionTitle } from './message';
  import { view } from './view.svelte';

  let { objection }: { objection: Objection } = $props();
  const id = $props.id();

  const takeFocus = (card: HTMLElement): void => card.focus({ preventScroll: true });
</script>

<section class="card" tabindex="-1" aria-labelledby={id} data-testid="coach" {@attach takeFocus}>
  <div class="row">
    <span aria-hidden="true" class="row"><QualityBadge quality={objection.mark} /></span>
    <h2 {id}>{objectionTitle(session.game, objection)}</h2>
  </div>
  <p class="selectable" data-testid="sentence">{say(objection.text)}</p>
  {#if view.reasonLine}<MoveLine player={view.reasonLine} />{/if}
  <div class="choices">
    <Button variant="primary" icon={Undo} onclick={undo}>{t('play.coach.takeBack')}</Button>
    <Button onclick={playOn}>{t('play.coach.playOn')}</Button>
    {#if objection.frames.length > 1}
      <Button icon={Eye} label={t('play.coach.showMe')} onclick={() => view.showReason(objection.frames)} />
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.375rem;
    min-height: var(--coach-height, 0);
    padding: var(--space-3) var(--space-4);
    outline: none;
  }
  h2 {
    font-size: var(--text-lg);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: auto;
    padding-top: var(--space-1);
  }
  .choices > :global(:not(.square)) {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
  }
</style>
