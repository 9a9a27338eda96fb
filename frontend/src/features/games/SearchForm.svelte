<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import UserRound from '@lucide/svelte/icons/user-round';
  import X from '@lucide/svelte/icons/x';
  import { library } from '../../bridge/games';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { looksLikePGN } from './pasted';
  import { ANY_IMPORT, search } from './search.svelte';

  const RESULTS = ['', '1-0', '0-1', '1/2-1/2', '*', 'won', 'lost'] as const;
  const orders = $derived(
    (['newest', 'oldest', 'added'] as const).map((value) => ({
      value,
      label: t(`games.search.orders.${value}`),
    })),
  );

  const id = $props.id();
  const { query } = search;
  const results = $derived(
    RESULTS.map((value) => ({
      value,
      label:
        query.mine && (value === 'won' || value === 'lost')
          ? t(`games.search.ownResults.${value}`)
          : t(`games.search.results.${value || 'any'}`),
    })),
  );
  let form: HTMLElement;
  const colours = $derived(
    ['', 'white', 'black'].map((value) => ({
      value,
      label: t('games.search.colour', { colour: value, mine: query.mine }),
    })),
  );
  const collections = $derived([
    { value: 0, label: t('collections.all') },
    ...search.collections.map((one) => ({ value: one.id, label: t('collections.option', one) })),
  ]);
  const { expanded, badField } = $derived(search);

  // A filter that is in use is never hidden.
  const shown = (name: keyof typeof query): string[] => [name, query[name] && name !== 'order' ? 'used' : ''];

  export function focus(): void {
    form.querySelector('input')?.select();
    form.querySelector('input')?.focus();
  }

  // Nobody searches for a whole game, so one pasted here is imported. Moves may stand for a position, though.
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!looksLikePGN(text) || (event.target as HTMLInputElement).name === 'position') return;
    event.preventDefault();
    void library.importText(text);
  }
</script>

{#snippet textField(name: 'player' | 'opening' | 'event' | 'position' | 'from' | 'to', placeholder: string)}
  <Field class={shown(name)} label={t(`games.search.fields.${name}`)} room={[placeholder]}>
    <input
      class="input"
      {name}
      {placeholder}
      maxlength={name === 'position' ? 2000 : 200}
      autocomplete="off"
      spellcheck="false"
      aria-invalid={search.badField === name}
      aria-describedby={search.badField === name ? id : undefined}
      bind:value={() => query[name], (text) => search.change({ [name]: text })}
    />
  </Field>
{/snippet}

{#snippet choice(
  name: 'collection' | 'result' | 'colour' | 'order',
  options: { value: string | number; label: string }[],
)}
  {const ours = $derived(name === 'collection' ? options.slice(0, 1) : options)}
  <Field class={shown(name)} label={t(`games.search.fields.${name}`)} room={ours.map(({ label }) => label)}>
    <select class="input" {name} bind:value={() => query[name], (value) => search.change({ [name]: value })}>
      {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </Field>
{/snippet}

<div
  bind:this={form}
  class={['search', { expanded }]}
  role="search"
  aria-label={t('games.search.label')}
  onpaste={paste}
>
  <div class="fields">
    <div class="mine">
      <Button
        icon={UserRound}
        aria-pressed={query.mine}
        onclick={() => search.change({ mine: !query.mine, added: ANY_IMPORT })}
      >
        {t('games.search.mine')}
      </Button>
    </div>
    {@render textField('player', t('games.search.playerHint'))}
    {#if search.collections.length > 0}{@render choice('collection', collections)}{/if}
    {@render textField('opening', t('games.search.openingHint'))}
    {@render choice('result', results)}
    {@render choice('order', orders)}
    <div class="toggle">
      <Button
        icon={SlidersHorizontal}
        variant={expanded ? 'soft' : 'plain'}
        label={t('games.search.more')}
        aria-expanded={expanded}
        onclick={() => (search.expanded = !expanded)}
      />
    </div>
    <div class="clear">
      <Button
        variant="ghost"
        icon={X}
        label={t('games.search.clear')}
        disabled={!search.isNarrowed}
        onclick={() => search.clear().then(focus)}
      />
    </div>
  </div>
  <div class="fields more">
    {@render textField('event', t('games.search.eventHint'))}
    {@render choice('colour', colours)}
    {@render textField('position', t('games.search.positionHint'))}
    {@render textField('from', t('games.search.dateHint'))}
    {@render textField('to', t('games.search.dateHint'))}
  </div>
  <p {id} class="problem" role="status">
    {#if badField === 'result'}{t('games.search.needsPlayer')}
    {:else if badField === 'colour'}{t('games.search.colourNeedsPlayer')}
    {:else if badField === 'position'}{t('games.search.badPosition')}
    {:else if badField}{t('games.search.badDate')}{/if}
  </p>
</div>

<style>
  .search {
    --control: 2.25rem;
    padding: var(--space-1) var(--space-3) 0.625rem;
    border-bottom: 1px solid var(--line);
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    column-gap: var(--space-2);
  }
  .fields > div {
    display: flex;
  }
  .fields > :global(label) {
    flex: 1 1 7rem;
    margin-top: var(--space-1);
  }
  .fields > :global(:is(.result, .order)) {
    flex-grow: 0;
    flex-basis: 7.75rem;
  }
  .fields > :global(.position) {
    flex: 2 1 12rem;
  }

  .search:not(.expanded) .more:not(:focus-within, :has(:global(.used))) {
    display: none;
  }
  .problem {
    color: var(--danger);
    font-size: var(--text-sm);
  }
  .problem:not(:empty) {
    margin-top: var(--space-2);
  }

  @container screen (max-width: 52rem) {
    .more > :global(label) {
      flex-basis: 8rem;
    }
    .fields > :global(.player) {
      flex-basis: 0;
    }
    /* Ends the first row after the buttons. */
    .fields::after {
      flex-basis: 100%;
      content: '';
    }
    .fields > :global(:is(.collection, .opening, .result, .order)) {
      flex: 1 1 8rem;
      order: 1;
    }
    .search:not(.expanded) :global(label:not(.player, .used, :focus-within)) {
      display: none;
    }
  }
</style>
