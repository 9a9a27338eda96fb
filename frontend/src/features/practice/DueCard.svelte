<!-- @component The drills that are due, and the games that will give more. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Target from '@lucide/svelte/icons/target';
  import { navigate } from '../../app/router.svelte';
  import { library } from '../../bridge/games';
  import { practice, type Overview } from '../../bridge/practice';
  import PlayersDialog from '../../shared/PlayersDialog.svelte';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconTile from '../../ui/IconTile.svelte';

  let { overview, onStart }: { overview: Overview; onStart: () => void } = $props();
  let choosing = $state(false);
  const isNamed = $derived(overview.players.length > 0);
  /** Naming the player is then the way to a first drill, and takes the empty state's place. */
  const needsName = $derived(
    overview.hasImportedGames && !isNamed && overview.drills === 0 && !overview.reviewing,
  );
  const invitation = $derived(
    needsName
      ? t('practice.whoAreYou')
      : overview.accuracy.length > 0
        ? t('practice.noneFound')
        : t('practice.empty'),
  );
</script>

<div class="card" data-testid="due">
  {#if overview.drills === 0 && overview.reviewing}
    <EmptyState icon={Target} title={t('practice.emptyTitle')} text={t('practice.soon')} />
  {:else if overview.drills === 0}
    <EmptyState icon={Target} title={t('practice.emptyTitle')} text={invitation}>
      {#if needsName}
        <Button variant="primary" onclick={() => (choosing = true)}>{t('practice.choosePlayer')}</Button>
        <Button onclick={() => navigate('play')}>{t('practice.play')}</Button>
      {:else}
        <Button variant="primary" onclick={() => navigate('play')}>{t('practice.play')}</Button>
        <Button onclick={library.chooseFiles}>{t('practice.importGames')}</Button>
      {/if}
    </EmptyState>
  {:else}
    <div class="headline">
      <IconTile icon={overview.due > 0 ? Target : CircleCheck} />
      <div class="words">
        <h2>{overview.due > 0 ? t('practice.due', { count: overview.due }) : t('practice.nothingDue')}</h2>
        <p class="muted">
          {overview.due > 0
            ? t(overview.due < overview.drills ? 'practice.dueOutOf' : 'practice.allDue', {
                count: overview.drills,
              })
            : t('practice.nextDue', { days: overview.nextInDays, count: overview.drills })}
        </p>
      </div>
      {#if overview.due > 0}
        <Button variant="primary" size="large" onclick={onStart}>{t('practice.start')}</Button>
      {/if}
    </div>
  {/if}

  {#if overview.unreviewed > 0}
    <div class="note row">
      <p class="grow" role="status">
        {overview.reviewing
          ? t('practice.reviewing', { count: overview.unreviewed })
          : t('practice.unreviewed', { count: overview.unreviewed })}
      </p>
      {#if !overview.reviewing}
        <Button size="small" onclick={practice.reviewNow}>{t('practice.reviewNow')}</Button>
      {/if}
    </div>
  {/if}
  {#if isNamed || (overview.hasImportedGames && !needsName)}
    <div class="note row">
      <p class="grow">
        {isNamed
          ? t('practice.youAre', { names: listOf('names', overview.players) })
          : t('practice.whoAreYou')}
      </p>
      <Button size="small" variant={isNamed ? 'plain' : 'soft'} onclick={() => (choosing = true)}>
        {isNamed ? t('practice.changePlayer') : t('practice.choosePlayer')}
      </Button>
    </div>
  {/if}
</div>

{#if choosing}
  <PlayersDialog current={overview.players} onClose={() => (choosing = false)} />
{/if}

<style>
  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-5);
  }
  .words {
    flex: 99 1 10rem;
  }
  .headline > :global(button) {
    flex-grow: 1;
  }
  .note {
    min-height: 3rem;
    padding: var(--space-2) var(--space-5);
    border-top: 1px solid var(--line);
    color: var(--text-2);
    overflow-wrap: anywhere;
  }
</style>
