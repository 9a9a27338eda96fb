<!-- @component Puts games into a collection, and takes them out of the one that is shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { collections, type Collection } from '../../bridge/games';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { moveGames } from './moving';
  import { search } from './search.svelte';

  const NEW = 0;

  let { games, onClose }: { games: number[]; onClose: () => void } = $props();
  const id = $props.id();
  const from = untrack(() => search.collection);
  const others = $derived(search.collections.filter((other) => other.id !== from?.id));
  let chosen = $state(untrack(() => others[0]?.id ?? NEW));
  let name = $state('');
  let problem = $state('');
  let busy = false;

  async function destination(): Promise<Collection> {
    return others.find((other) => other.id === chosen) ?? { id: await collections.add(name), name, games: 0 };
  }

  async function attempt(change: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    await change().then(onClose, (error) => (problem = errorText(error)));
    busy = false;
  }

  const put = (source?: Collection): Promise<void> =>
    attempt(async () => moveGames(games, source, await destination()));
</script>

<Dialog title={t('collections.move.title', { count: games.length, moves: !!from })} {onClose}>
  <form {id} onsubmit={(event) => (event.preventDefault(), put(from))}>
    {#if others.length > 0}
      <Field label={t('collections.move.to')}>
        <select class="input" name="destination" bind:value={chosen}>
          {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
          <option value={NEW}>{t('collections.move.toNew')}</option>
        </select>
      </Field>
    {/if}
    {#if chosen === NEW}
      <Field label={t('collections.newName')}>
        <input class="input" name="name" maxlength="100" autocomplete="off" bind:value={name} />
      </Field>
    {/if}
    <p class="problem" role="alert">{problem}</p>
    {#if from}<p class="muted">{t('collections.move.about', { name: from.name })}</p>{/if}
  </form>
  {#snippet actions()}
    {#if from}
      <Button variant="ghost" onclick={() => attempt(() => moveGames(games, from))}>
        {t('collections.move.remove')}
      </Button>
    {/if}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    {#if from}<Button onclick={() => put()}>{t('collections.move.add')}</Button>{/if}
    <Button type="submit" form={id} variant="primary">
      {from ? t('collections.move.move') : t('collections.move.add')}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-2);
  }
  .problem {
    color: var(--danger);
  }
</style>
