<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import FileInput from '@lucide/svelte/icons/file-input';
  import Folder from '@lucide/svelte/icons/folder';
  import Library from '@lucide/svelte/icons/library';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, untrack } from 'svelte';
  import { onMenu } from '../../app/menu';
  import { navigate } from '../../app/router.svelte';
  import { library, type GameQuery } from '../../bridge/games';
  import { session } from '../../bridge/session.svelte';
  import PlayersDialog from '../../shared/PlayersDialog.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { commandKey, hasShortcutKey, isDialogOpen, isTextField, shortcutLetter } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import { exportGames } from './actions';
  import BinDialog from './BinDialog.svelte';
  import CollectionsDialog from './CollectionsDialog.svelte';
  import { deletions } from './deletions.svelte';
  import GameList from './GameList.svelte';
  import GroupBar from './GroupBar.svelte';
  import ImportCard from './ImportCard.svelte';
  import { imports } from './imports.svelte';
  import LiveGames from './LiveGames.svelte';
  import { news } from './news.svelte';
  import { search, type GameGroup } from './search.svelte';
  import SearchForm from './SearchForm.svelte';

  let { params }: { params: { group?: GameGroup; query?: Partial<GameQuery> } } = $props();
  untrack(() => params.group && search.showGroup(params.group));
  untrack(() => params.query && search.show(params.query));

  const REFRESH_MILLIS = 1500;
  const total = $derived(search.matches?.total ?? 0);
  const binned = $derived(search.matches?.binned ?? 0);
  const importing = $derived(imports.status?.state === 'running');
  const finishedImport = $derived(importing ? undefined : imports.status?.serial);
  const { game, waiting } = $derived(session.snapshot);
  const live = $derived([...(game.inProgress ? [game] : []), ...(waiting ? [waiting] : [])]);
  const finishedGame = $derived(game.outcome?.gameId);
  let form = $state<SearchForm>();
  let dialog = $state<'bin' | 'collections' | 'names'>();

  const refresh = (): void => void search.refresh();

  // On arrival, at the end of a game or an import, and now and then during an import.
  $effect(() => {
    void [finishedGame, finishedImport];
    untrack(refresh);
    if (!importing) return;
    const timer = setInterval(refresh, REFRESH_MILLIS);
    return () => clearInterval(timer);
  });

  // The import's summary follows reviews on arrival, and deletions.
  $effect(() => {
    void total;
    untrack(() => void news.refresh());
  });

  function namesChosen(): void {
    dialog = undefined;
    refresh();
    void news.refresh();
  }

  function dismissImport(): void {
    imports.dismiss();
    news.reset();
    if (search.showsImport) void search.clear();
  }

  onMount(() => onMenu({ undo: () => deletions.undo() }));

  function shortcut(event: KeyboardEvent): void {
    if (!hasShortcutKey(event) || event.shiftKey || isDialogOpen()) return;
    const letter = shortcutLetter(event);
    if (letter === 'f') form?.focus();
    else if (letter === 'z' && !isTextField(event.target)) void deletions.undo();
    else return;
    event.preventDefault();
  }
</script>

<!-- tabiya-cli may have added games while another window had the focus. -->
<svelte:window onkeydown={shortcut} onfocus={refresh} />

<Page title={t('games.title')} subtitle={total ? t('games.size', { count: total }) : ''} width="72rem" fill>
  {#snippet actions()}
    {#if deletions.canUndo}
      <Button variant="ghost" icon={Undo} label={t('games.undoDelete')} onclick={() => deletions.undo()}>
        <span class="wide">{t('games.undoDelete')}</span>
      </Button>
    {/if}
    {#if total > 0 || search.collections.length > 0}
      <Button
        variant="ghost"
        icon={Folder}
        label={t('collections.title')}
        onclick={() => (dialog = 'collections')}
      >
        <span class="wide">{t('collections.title')}</span>
      </Button>
    {/if}
    {#if total + binned > 0}
      <Button
        variant="ghost"
        icon={Trash}
        label={t('games.bin.open', { count: binned })}
        onclick={() => (dialog = 'bin')}
      >
        <span class="wide">{t('games.bin.open', { count: binned })}</span>
      </Button>
    {/if}
    {#if total > 0}
      {const label = $derived(search.isNarrowed ? t('games.exportFound') : t('games.exportAll'))}
      <Button
        class="on-page"
        icon={Share}
        {label}
        disabled={search.ids.length === 0}
        onclick={() => exportGames(search.ids)}
      >
        <span class="wide">{label}</span>
      </Button>
      <Button variant="primary" icon={FileInput} label={t('games.import')} onclick={library.chooseFiles}>
        <span class="wide">{t('games.import')}</span>
      </Button>
    {/if}
  {/snippet}

  {#if imports.status && (importing || !search.query.only)}<ImportCard
      status={imports.status}
      onDismiss={dismissImport}
    />{/if}
  {#if search.query.only}<GroupBar />{:else}<LiveGames games={live} />{/if}

  <div class="library card">
    {#if search.failure}
      <EmptyState icon={CircleAlert} title={t('games.unreadable')} text={search.failure}>
        <Button onclick={refresh}>{t('common.tryAgain')}</Button>
      </EmptyState>
    {:else if total > 0}
      <SearchForm bind:this={form} />
      {#if search.matches?.needsNames}
        <div class="names row flows">
          <p class="grow">{t('games.names.missing')}</p>
          <Button size="small" variant="soft" onclick={() => (dialog = 'names')}>
            {t('games.names.choose')}
          </Button>
        </div>
      {/if}
      {#if search.ids.length > 0}
        <GameList />
      {:else if search.collection?.games === 0}
        <EmptyState icon={Folder} title={t('collections.empty.title')} text={t('collections.empty.text')}>
          <Button onclick={() => search.clear().then(() => form?.focus())}>
            {t('collections.empty.showAll')}
          </Button>
        </EmptyState>
      {:else}
        {const reason = $derived(search.badField ? 'unfinishedSearch' : 'nothingFound')}
        <EmptyState icon={SearchX} title={t(`games.${reason}.title`)} text={t(`games.${reason}.text`)}>
          <Button onclick={() => search.clear().then(() => form?.focus())}>{t('games.search.clear')}</Button>
        </EmptyState>
      {/if}
    {:else if search.matches && !importing}
      <EmptyState
        icon={Library}
        title={live.length > 0 ? t('games.empty.titleWhilePlaying') : t('games.empty.title')}
        text={t('games.empty.text', { command: commandKey })}
      >
        <Button variant="primary" icon={FileInput} onclick={library.chooseFiles}>
          {t('games.empty.import')}
        </Button>
        {#if live.length === 0}<Button onclick={() => navigate('play')}>{t('games.empty.play')}</Button>{/if}
      </EmptyState>
    {/if}
  </div>

  <p class="sr-only" role="status">
    {search.isNarrowed && !search.badField ? t('games.found', { count: search.ids.length }) : ''}
  </p>
</Page>

{#if dialog === 'bin'}<BinDialog onClose={() => (dialog = undefined)} />{/if}
{#if dialog === 'collections'}<CollectionsDialog onClose={() => (dialog = undefined)} />{/if}
{#if dialog === 'names'}<PlayersDialog current={[]} onClose={namesChosen} />{/if}

<style>
  .library {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    min-height: 18rem;
    overflow: hidden;
    /* A blurred shadow would be drawn again at each step of a scroll, and treble its cost. */
    box-shadow: 0 0 0 1px var(--line);
  }
  .names {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .names p {
    flex-basis: 10rem;
  }
  :global(.button.on-page) {
    background: var(--surface);
    box-shadow: var(--shadow-card);
  }

  @container screen (max-width: 52rem) {
    .wide {
      display: none;
    }
  }
</style>
