<!-- @component The clock, the start and the odds, folded away. `valid` is false while a custom time is wrong. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import type { Color, NamedWay, Odds, Options } from '../../bridge/types';
  import { hasOdds, hasTimeOdds } from '../../shared/odds';
  import OpeningDialog from '../../shared/OpeningDialog.svelte';
  import { listOf, t, written } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import ClockChoice from './ClockChoice.svelte';
  import OddsChoice from './OddsChoice.svelte';
  import { inMinutes, type TimeControl } from './timeControls';

  let { options = $bindable(), valid = $bindable() }: { options: Options; valid: boolean } = $props();

  const id = $props.id();
  const isRight = $state({ clock: true, odds: true });
  let open = $state(false);
  let choosingOpening = $state(false);
  let opening = $state.raw<NamedWay>();

  const summary = $derived(
    listOf('facts', [
      hasOdds(options) && t('home.options.odds'),
      opening?.name,
      t('home.options.summary', {
        minutes: inMinutes(options.clockSeconds),
        increment: options.incrementSeconds,
        chess960: options.chess960,
      }),
    ]),
  );

  $effect(() => {
    valid = isRight.clock && isRight.odds;
    if (!isRight.clock || !isRight.odds) open = true;
  });

  function setClock(control?: TimeControl): void {
    isRight.clock = !!control;
    if (control)
      [options.clockSeconds, options.incrementSeconds] = [control.clockSeconds, control.incrementSeconds];
  }

  // An opening needs the usual pieces on their usual squares, so the later choice undoes the earlier.
  function setOpening(line?: NamedWay, side?: Color): void {
    opening = line;
    options.opening = { fen: line?.way.fen ?? '', moves: line?.way.moves ?? '' };
    if (!line) return;
    [options.chess960, options.side] = [false, side ?? options.side];
    setOdds({ ownPiece: '', otherPiece: '' });
  }

  function setOdds(change: Partial<Odds>): void {
    options.odds = { ...options.odds, ...change };
    if (change.ownPiece || change.otherPiece) setOpening();
  }

  function dropOpening(): void {
    setOpening();
    document.getElementById(`${id}-choose`)?.focus();
  }
</script>

<details bind:open>
  <summary class="row">
    <ChevronRight />
    <span class="more">{t('home.options.more')}</span>
    <span class="muted" data-testid="options-summary">{summary}</span>
  </summary>
  <div class="options">
    <ClockChoice
      label={hasTimeOdds(options)
        ? t('home.options.clockOf', { who: options.mode === 'computer' ? 'you' : 'white' })
        : t('home.options.clock')}
      none={t('home.options.off')}
      testid="clock-choice"
      initial={options}
      onChange={setClock}
    />
    <div class="row flows">
      <div class="grow" {id} data-testid="chosen-opening">
        <p class="name">{opening?.name ?? t('home.options.opening')}</p>
        {#if opening}<p class="muted">{written(opening.way.text)}</p>{/if}
      </div>
      {#if opening}<Button
          size="small"
          variant="ghost"
          icon={X}
          label={t('home.options.noOpening')}
          onclick={dropOpening}
        />{/if}
      <Button
        id="{id}-choose"
        size="small"
        aria-haspopup="dialog"
        aria-describedby={id}
        onclick={() => (choosingOpening = true)}
      >
        {t('home.options.chooseOpening')}
      </Button>
    </div>
    <Toggle
      label={t('home.options.chess960')}
      hint={t('home.options.chess960Hint')}
      bind:checked={options.chess960}
      onChange={() => setOpening()}
    />
    <OddsChoice {options} bind:valid={isRight.odds} onChange={setOdds} />
  </div>
</details>
{#if choosingOpening}<OpeningDialog onChoose={setOpening} onClose={() => (choosingOpening = false)} />{/if}

<style>
  summary {
    gap: 0.375rem;
    min-height: 1.75rem;
    border-radius: var(--radius-sm);
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: var(--weight-medium);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .more {
    flex: 1 0 auto;
    max-width: 60%;
  }
  summary .muted {
    text-align: right;
    font-weight: var(--weight-regular);
  }
  [open] summary :global(svg) {
    transform: rotate(90deg);
  }
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-top: var(--space-2);
  }
  .name {
    font-weight: var(--weight-medium);
  }
</style>
