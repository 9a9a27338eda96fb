<!-- @component Lists the collections, and makes, renames and deletes them. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { collections, type Collection } from '../../bridge/games';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { deletions } from './deletions.svelte';
  import { search } from './search.svelte';

  let { onClose }: { onClose: () => void } = $props();
  let list = $state<HTMLElement>();
  let renaming = $state<Collection>();
  /** `own` counts the games that are in no other collection. */
  let deleting = $state.raw<{ collection: Collection; own: number }>();
  let newName = $state('');
  let problem = $state('');
  let busy = false;

  async function attempt(event: SubmitEvent, change: () => Promise<unknown>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ''];
    await change().catch((error) => (problem = errorText(error)));
    busy = false;
  }

  async function add(): Promise<void> {
    await collections.add(newName);
    newName = '';
    await search.refresh();
  }

  async function rename({ id, name }: Collection): Promise<void> {
    await collections.rename(id, name);
    await search.refresh();
    await stopRenaming(id);
  }

  async function stopRenaming(id: number): Promise<void> {
    [renaming, problem] = [undefined, ''];
    await tick();
    list?.querySelector<HTMLElement>(`[data-subject="${id}"] button`)?.focus();
  }

  function escape(event: KeyboardEvent, id: number): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    void stopRenaming(id);
  }

  function show({ id }: Collection): void {
    void search.showCollection(id);
    onClose();
  }

  async function askToDelete(collection: Collection): Promise<void> {
    deleting = { collection, own: await collections.onlyIn(collection.id) };
  }

  // The dialog closes, so that the toast's Undo can be reached.
  function remove(withGames: boolean): void {
    if (deleting) void deletions.deleteCollection(deleting.collection, withGames);
    deleting = undefined;
    onClose();
  }
</script>

<Dialog title={t('collections.title')} {onClose}>
  <p>{t('collections.about')}</p>
  <ul bind:this={list} data-testid="collections">
    {#each search.collections as collection (collection.id)}
      {const { id, name, games } = $derived(collection)}
      <li class="row" data-subject={id}>
        {#if renaming?.id === id}
          <form class="row grow" onsubmit={(event) => attempt(event, () => rename(renaming!))}>
            <input
              class="input grow"
              name="rename"
              aria-label={t('collections.name')}
              maxlength="100"
              autocomplete="off"
              bind:value={renaming.name}
              onkeydown={(event) => escape(event, id)}
              {@attach (box) => (box.focus(), box.select())}
            />
            <Button type="submit" variant="primary">{t('collections.save')}</Button>
          </form>
        {:else}
          <button class="row grow collection" title={name} onclick={() => show(collection)}>
            <Folder /><bdi class="grow truncate">{name}</bdi>
            <span class="muted numeric">{t('games.size', { count: games })}</span>
          </button>
          <Button
            size="small"
            variant="ghost"
            icon={Pencil}
            label={t('collections.rename', { name })}
            onclick={() => (renaming = { ...collection })}
          />
          <Button
            size="small"
            variant="ghost"
            icon={Trash}
            label={t('collections.delete', { name })}
            onclick={() => askToDelete(collection)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <form class="row flows" onsubmit={(event) => attempt(event, add)}>
    <div class="grow" data-room={t('collections.newName')}>
      <input
        class="input"
        name="name"
        aria-label={t('collections.newName')}
        placeholder={t('collections.newName')}
        maxlength="100"
        autocomplete="off"
        bind:value={newName}
      />
    </div>
    <Button type="submit">{t('collections.make')}</Button>
  </form>
  <p class="problem" role="alert">{problem}</p>
  {#snippet actions()}<Button onclick={onClose}>{t('common.close')}</Button>{/snippet}
</Dialog>

{#if deleting}
  {const { collection, own } = $derived(deleting)}
  <Dialog title={t('collections.question.title', collection)} onClose={() => (deleting = undefined)}>
    {t('collections.question.body', { games: collection.games, own, shared: collection.games - own })}
    {#snippet actions()}
      <Button onclick={() => (deleting = undefined)}>{t('common.cancel')}</Button>
      <Button variant="primary" onclick={() => remove(false)}>
        {t('collections.question.keep', collection)}
      </Button>
      {#if own > 0}
        <Button variant="danger" onclick={() => remove(true)}>
          {t('collections.question.withGames', { own })}
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    max-height: min(22rem, 45vh);
    margin: var(--space-3) 0;
    padding: 0;
    overflow-y: auto;
  }
  li {
    gap: 0;
    padding: 0.125rem 0;
  }
  li :global(button) {
    outline-offset: -2px;
  }
  .collection {
    min-height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius-md);
    color: var(--text);
    font-weight: var(--weight-medium);
    text-align: left;
  }
  .collection:hover {
    background: var(--surface-raised);
  }
  .input {
    color: var(--text);
  }
  .problem {
    margin-top: var(--space-2);
    color: var(--danger);
  }
</style>
