<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import UserRound from '@lucide/svelte/icons/user-round';
  import X from '@lucide/svelte/icons/x';
  import { library } from '../../bridge/games';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { looksLikePGN } from './pasted';
  import { ANY_IMPORT, search } from './search.svelte';

  const RESULTS = ['', '1-0', '0-1', '1/2-1/2', '*', 'won', 'lost'] as const;
  const ORDERS = (['newest', 'oldest', 'added'] as const).map((value) => ({
    value,
    label: t(`games.search.orders.${value}`),
  }));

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
  let expanded = $state(Boolean(query.opening || query.result || query.from || query.to));

  export function focus(): void {
    form.querySelector('input')?.select();
    form.querySelector('input')?.focus();
  }

  // Nobody searches for a whole game, so one pasted here is imported.
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!looksLikePGN(text)) return;
    event.preventDefault();
    void library.importText(text);
  }
</script>

{#snippet textField(name: 'player' | 'opening' | 'from' | 'to', placeholder: string)}
  <label class={name}>
    <span class="muted">{t(`games.search.fields.${name}`)}</span>
    <input
      class="input"
      {name}
      {placeholder}
      maxlength="200"
      autocomplete="off"
      spellcheck="false"
      aria-invalid={search.badField === name}
      aria-describedby={search.badField === name ? id : undefined}
      bind:value={() => query[name], (text) => search.change({ [name]: text })}
    />
  </label>
{/snippet}

{#snippet choice(name: 'result' | 'order', options: { value: string; label: string }[])}
  <label class={name}>
    <span class="muted">{t(`games.search.fields.${name}`)}</span>
    <select class="input" {name} bind:value={() => query[name], (value) => search.change({ [name]: value })}>
      {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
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
    <div class="toggle">
      <Button
        icon={SlidersHorizontal}
        variant={expanded ? 'soft' : 'plain'}
        label={t('games.search.more')}
        aria-expanded={expanded}
        onclick={() => (expanded = !expanded)}
      />
    </div>
    {@render textField('opening', t('games.search.openingHint'))}
    {@render choice('result', results)}
    {@render textField('from', t('games.search.dateHint'))}
    {@render textField('to', t('games.search.dateHint'))}
    {@render choice('order', ORDERS)}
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
  <p {id} class="problem" role="status">
    {#if search.badField}{search.badField === 'result'
        ? t('games.search.needsPlayer')
        : t('games.search.badDate')}{/if}
  </p>
</div>

<style>
  .search {
    --control: 2.25rem;
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .fields {
    display: grid;
    grid-template-columns: auto 1fr 1fr 8rem 7.75rem 7.75rem 7.75rem auto;
    align-items: end;
    gap: var(--space-2);
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    min-width: 0;
  }
  .toggle {
    display: none;
  }
  .mine {
    display: grid;
  }
  .clear {
    display: flex;
  }
  .problem {
    color: var(--danger);
    font-size: var(--text-sm);
  }
  .problem:not(:empty) {
    margin-top: var(--space-2);
  }

  @container screen (max-width: 58rem) {
    .search {
      padding: var(--space-2) var(--space-3) var(--space-3);
    }
    .fields {
      grid-template-columns: repeat(4, 1fr) var(--control);
    }
    .player {
      grid-column: span 3;
    }
    .toggle {
      display: flex;
    }
    .opening {
      grid-column: span 5;
    }
    .search:not(.expanded) :is(.opening, .result, .from, .to, .order, .clear) {
      display: none;
    }
  }
  @container screen (max-width: 40rem) {
    .fields {
      grid-template-columns: auto 1fr 1fr var(--control);
    }
    .player {
      grid-column: span 2;
    }
    .opening,
    .result,
    .from,
    .to {
      grid-column: span 2;
    }
    .order {
      grid-column: span 3;
    }
  }
</style>
