<!-- @component Asks which names in the imported games are the user's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { practice, type NamedCount } from '../bridge/practice';
  import { t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const TYPING_MILLIS = 150;

  let { current, onClose }: { current: string[]; onClose: () => void } = $props();
  let chosen = $state.raw(untrack(() => current));
  let search = $state('');
  let found = $state.raw<NamedCount[]>();

  // The names in use stay on the list whatever the search, so that they can be unticked.
  const players = $derived([
    ...current
      .filter((name) => !found?.some((player) => player.name === name))
      .map((name) => ({ name, count: 0 })),
    ...(found ?? []),
  ]);

  $effect(() => {
    const wanted = search;
    const timer = setTimeout(
      async () => (found = await practice.findPlayers(wanted)),
      wanted ? TYPING_MILLIS : 0,
    );
    return () => clearTimeout(timer);
  });

  function toggle(name: string): void {
    chosen = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  }

  async function save(): Promise<void> {
    await practice.setPlayers(chosen);
    onClose();
  }
</script>

<Dialog title={t('practice.players.title')} {onClose}>
  <p>{t('practice.players.body')}</p>
  <input
    class="input"
    type="text"
    aria-label={t('practice.players.search')}
    placeholder={t('practice.players.search')}
    bind:value={search}
  />
  <div class="players">
    {#each players as { name, count } (name)}
      <label class="row">
        <input type="checkbox" checked={chosen.includes(name)} onchange={() => toggle(name)} />
        <span class="grow truncate">{name}</span>
        {#if count > 0}<span class="muted numeric">{t('practice.players.games', { count })}</span>{/if}
      </label>
    {/each}
    {#if found?.length === 0}<p class="muted">{t('practice.players.none')}</p>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button variant="primary" onclick={save}>{t('practice.players.save')}</Button>
  {/snippet}
</Dialog>

<style>
  .input {
    width: 100%;
    margin: var(--space-3) 0;
  }
  .players {
    height: 13.5rem;
    overflow-y: auto;
  }
  label {
    min-height: 2.25rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    color: var(--text);
    cursor: pointer;
  }
  label input {
    width: 1rem;
    height: 1rem;
  }
  label:hover {
    background: var(--surface-raised);
  }
</style>
