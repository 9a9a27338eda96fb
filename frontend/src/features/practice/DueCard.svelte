<!-- @component The drills that are due, and the games that will give more. -->
<script lang="ts">
  import { navigate } from '../../app/router.svelte';
  import { library } from '../../bridge/games';
  import { practice, type Overview } from '../../bridge/practice';
  import PlayersDialog from '../../shared/PlayersDialog.svelte';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import DrillList from './DrillList.svelte';
  import { rounds } from './rounds.svelte';
  import Section from './Section.svelte';

  let { overview }: { overview: Overview } = $props();
  let dialog = $state<'players' | 'list'>();

  const { drills, due, waiting, setAside, reviewing } = $derived(overview);
  const isEmpty = $derived(drills + setAside === 0);
  const isNamed = $derived(overview.players.length > 0);
  const needsName = $derived(overview.hasImportedGames && !isNamed);

  const title = $derived(
    isEmpty
      ? t('practice.emptyTitle')
      : due > 0
        ? t('practice.due', { count: due })
        : t('practice.nothingDue'),
  );
  const note = $derived.by(() => {
    if (isEmpty && reviewing) return t('practice.soon');
    if (isEmpty) return t(overview.hasReviews ? 'practice.noneFound' : 'practice.empty');
    if (drills === 0) return t('practice.allSetAside');
    return listOf('sentences', [
      due > 0
        ? t('practice.inAll', { count: drills })
        : t('practice.nextDue', { days: overview.nextInDays, count: drills }),
      waiting > 0 && t('practice.waiting', { count: waiting }),
    ]);
  });
</script>

<Section {title} {note} testid="due">
  {#if overview.unreviewed > 0}
    <div class="row flows muted">
      <p class="grow" role="status">
        {t(reviewing ? 'practice.reviewing' : 'practice.unreviewed', { count: overview.unreviewed })}
      </p>
      {#if !reviewing}<Button size="small" onclick={practice.reviewNow}>
          {t('practice.reviewNow')}
        </Button>{/if}
    </div>
  {/if}
  {#if isNamed || needsName}
    <div class="row flows muted">
      <p class="grow">
        {isNamed
          ? t('practice.youAre', { names: listOf('names', overview.players) })
          : t('practice.whoAreYou')}
      </p>
      <Button size="small" variant={isNamed ? 'plain' : 'soft'} onclick={() => (dialog = 'players')}>
        {isNamed ? t('practice.changePlayer') : t('practice.choosePlayer')}
      </Button>
    </div>
  {/if}
  {#snippet actions()}
    {#if due > 0}<Button variant="soft" onclick={() => rounds.drills()}>{t('practice.start')}</Button>{/if}
    {#if isEmpty && !reviewing}
      <Button onclick={() => navigate('play')}>{t('practice.play')}</Button>
      {#if !overview.hasImportedGames}<Button onclick={library.chooseFiles}>
          {t('practice.importGames')}
        </Button>{/if}
    {/if}
    {#if !isEmpty || isNamed}
      <Button aria-haspopup="dialog" onclick={() => (dialog = 'list')}>{t('practice.list.title')}</Button>
    {/if}
  {/snippet}
</Section>

{#if dialog === 'players'}
  <PlayersDialog current={overview.players} onClose={() => (dialog = undefined)} />
{:else if dialog === 'list'}
  <DrillList onClose={() => (dialog = undefined)} />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
