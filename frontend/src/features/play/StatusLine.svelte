<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Pause from '@lucide/svelte/icons/pause';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import { session } from '../../bridge/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { setPaused, threat } from './actions';
  import CheckToast from './CheckToast.svelte';
  import { messageFor } from './message';
  import { view } from './view.svelte';
  import { welcome } from './welcome.svelte';

  const { game } = $derived(session);
  const message = $derived(view.refusal ?? messageFor(session.snapshot, !!view.earlier, welcome.isShown));
  const { last, moveNumber } = $derived(view.shown.board);
  const offersThreat = $derived(session.settings.coach && !!game.you && !game.outcome && !view.refusal);
  const crowded = $derived(!!view.refusal || !!game.advice || offersThreat);
  const turned = $derived(view.faceToFace && !game.outcome && game.board.turn !== view.orientation);
</script>

<div
  class={['line row flows', { refused: view.refusal, advised: game.advice, turned, offers: offersThreat }]}
  data-testid="status"
>
  <span class="count numeric" data-testid="counter">
    {t('play.moveNumber', { number: (game.outcome || view.earlier) && last ? last.number : moveNumber })}
  </span>
  {#if view.refusal}<CircleX />{/if}
  <p class="grow">
    <span data-testid="message">{message.text}</span>
    {#if message.detail}<small data-testid="message-detail">{message.detail}</small>{/if}
    {#if game.board.check && !game.outcome}
      {#key game.node}<CheckToast hidden={!!view.refusal || !!view.earlier} />{/key}
    {/if}
  </p>
  {#if offersThreat}
    <Button
      size="small"
      icon={ShieldAlert}
      aria-label={t('play.threat')}
      title={t('play.withKey', { action: t('play.threat'), key: '!' })}
      aria-keyshortcuts="!"
      children={game.advice || game.clock ? undefined : threatLabel}
      disabled={!game.canMove}
      onclick={threat}
    />
  {/if}
  {#if game.clock && !game.clock.paused && game.inProgress}
    <Button
      size="small"
      icon={Pause}
      label={crowded ? t('play.pause') : undefined}
      children={crowded ? undefined : pause}
      onclick={() => setPaused(true)}
    />
  {/if}
</div>

{#snippet threatLabel()}{t('play.threatShort')}{/snippet}
{#snippet pause()}{t('play.pause')}{/snippet}

<style>
  .line {
    flex: 1 1 12rem;
    justify-content: end;
    gap: 0 0.375rem;
    min-height: 2.5rem;
    padding: 0.125rem var(--space-1);
    border-radius: var(--radius-lg);
    color: var(--text-2);
  }
  .offers {
    flex-basis: 16rem;
  }
  .turned {
    transform: rotate(180deg);
  }
  .count {
    flex: none;
    margin-right: 0.125rem;
    padding: 0.1875rem var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--line);
    color: var(--text);
    font-size: var(--text-sm);
    font-weight: var(--weight-strong);
  }
  .line > p {
    position: relative;
    flex-basis: 5.5rem;
    display: grid;
    align-content: center;
    min-height: 2rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  small {
    font-size: var(--text-xs);
    font-weight: var(--weight-regular);
  }
  .advised {
    color: var(--text);
    font-size: var(--text-sm);
  }
  .refused {
    background: var(--danger-soft);
    color: var(--danger);
    font-size: var(--text-sm);
    font-weight: var(--weight-strong);
  }
  .refused .count {
    background: var(--surface);
  }
</style>
