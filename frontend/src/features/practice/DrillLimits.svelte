<!-- @component Which games give drills, by date and time control. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { practice, type DrillLimits } from '../../bridge/practice';
  import { t } from '../../text/catalogue';

  const MONTHS = [0, 1, 3, 6, 12, 24];
  const SPEEDS = ['bullet', 'blitz', 'rapid', 'slow', 'untimed'] as const;

  let { stored, outside }: { stored: DrillLimits; outside: number } = $props();
  let limits = $state.raw(untrack(() => stored));

  function change(part: Partial<DrillLimits>): Promise<void> {
    limits = { ...limits, ...part };
    return practice.setLimits(limits);
  }

  function allow(speed: (typeof SPEEDS)[number], allowed: boolean): Promise<void> {
    return change({
      without: SPEEDS.filter((one) => (one === speed ? !allowed : limits.without.includes(one))),
    });
  }
</script>

<label class="row flows date">
  <span class="grow">{t('practice.limits.date')}</span>
  <select class="input" name="months" bind:value={() => limits.months, (months) => change({ months })}>
    {#each MONTHS as months (months)}<option value={months}>
        {t('practice.limits.months', { months })}
      </option>{/each}
  </select>
</label>
<div class="speeds" role="group" aria-label={t('practice.limits.speed')}>
  {#each SPEEDS as speed (speed)}
    <label class="row">
      <input
        type="checkbox"
        name={speed}
        bind:checked={() => !limits.without.includes(speed), (allowed) => allow(speed, allowed)}
      />
      {t(`practice.limits.speeds.${speed}`)}
    </label>
  {/each}
</div>
<p role="status">{outside > 0 ? t('practice.limits.outside', { count: outside }) : ''}</p>

<style>
  label {
    min-height: 1.75rem;
    color: var(--text);
  }
  .date {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  select {
    width: auto;
  }
  .speeds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }
  p {
    min-height: 1.5em;
  }
</style>
