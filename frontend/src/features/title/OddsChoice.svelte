<!-- @component What each side starts without, and the second side's clock. `valid` is false while its time is wrong. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Odds, Options } from '../../bridge/types';
  import { hasOdds, NO_ODDS } from '../../shared/odds';
  import { t } from '../../text/catalogue';
  import Toggle from '../../ui/Toggle.svelte';
  import ClockChoice from './ClockChoice.svelte';
  import type { TimeControl } from './timeControls';

  const PIECES = ['', 'queen', 'rook', 'knight', 'pawn'] as const;

  interface Props {
    options: Options;
    valid: boolean;
    onChange: (change: Partial<Odds>) => void;
  }

  let { options, valid = $bindable(), onChange }: Props = $props();
  let on = $state(untrack(() => hasOdds(options)));
  let isTimeRight = $state(true);

  const { odds } = $derived(options);
  const [own, other] = $derived(options.mode === 'computer' ? ['you', 'computer'] : ['white', 'black']);
  const timed = $derived(options.clockSeconds > 0);

  $effect(() => {
    valid = isTimeRight || !on || !timed;
  });
  $effect(() => {
    if (!on) untrack(() => onChange(NO_ODDS));
  });

  function setClock(control?: TimeControl): void {
    isTimeRight = !!control;
    if (control)
      onChange({ otherClockSeconds: control.clockSeconds, otherIncrementSeconds: control.incrementSeconds });
  }
</script>

<Toggle label={t('home.options.odds')} hint={t('home.options.oddsHint')} bind:checked={on} />
{#if on}
  {#each [['ownPiece', own], ['otherPiece', other]] as const as [piece, who] (piece)}
    <label class="row flows">
      <span class="grow">{t('home.options.without', { who })}</span>
      <select
        class="input"
        data-testid={piece}
        bind:value={() => odds[piece], (kind) => onChange({ [piece]: kind })}
      >
        {#each PIECES as kind (kind)}<option value={kind}>{t('home.options.piece', { kind })}</option>{/each}
      </select>
    </label>
  {/each}
  {#if timed}
    <ClockChoice
      label={t('home.options.clockOf', { who: other })}
      none={t('home.options.sameClock')}
      testid="other-clock"
      initial={{ clockSeconds: odds.otherClockSeconds, incrementSeconds: odds.otherIncrementSeconds }}
      onChange={setClock}
    />
  {:else}
    <p class="muted">{t('home.options.needsClock')}</p>
  {/if}
{/if}

<style>
  .grow {
    font-weight: var(--weight-medium);
  }
</style>
