<script lang="ts">
  import { analysis, type EngineOptions } from '../../bridge/analysis';
  import { engineList } from '../../shared/engines/engineList.svelte';
  import { say, t, written } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import EngineMenu from './EngineMenu.svelte';
  import type { Study } from './study.svelte';
  import { exactText, scoreText, spokenScore } from './wording';

  let { study }: { study: Study } = $props();
  const found = $derived(study.lines);
  const { ending, board } = $derived(study.node);

  const change = (options: Partial<EngineOptions>): unknown =>
    study.run(analysis.setEngine({ ...study.engine, ...options }));
</script>

<section class="card" aria-label={t('analysis.engine.engine')} data-testid="engine">
  <div class="row flows head">
    <Toggle label={t('analysis.engine.engine')} checked={study.engine.on} onChange={(on) => change({ on })} />
    {#if found?.exact && found.lines[0]}
      <b class="grow exact" data-testid="exact">{exactText(found.lines[0].evaluation)}</b>
    {:else}
      <span class="grow muted numeric">
        {found?.depth ? t('analysis.engine.depth', { depth: found.depth }) : ''}
      </span>
    {/if}
    {#if study.engine.on}
      <select
        class="input"
        aria-label={t('analysis.engine.lines')}
        value={study.engine.lines}
        onchange={(event) => change({ lines: Number(event.currentTarget.value) })}
      >
        {#each [1, 2, 3] as lines (lines)}<option value={lines}>
            {t('analysis.engine.lineCount', { count: lines })}
          </option>{/each}
      </select>
    {/if}
  </div>
  {#if study.engine.on}
    <div class="lines" style:--lines={study.engine.lines}>
      {#if ending && board.moves.length === 0}
        <p class="muted">{t(`result.reasons.${ending}`)}</p>
      {:else if found?.error && engineList.chosen}
        <p class="muted note" role="alert">{say(found.error)}</p>
        <div class="row remedies">
          <Button size="small" onclick={analysis.retryEngine}>{t('common.tryAgain')}</Button>
          <Button size="small" onclick={() => engineList.choose('')}>{t('engines.useOwn')}</Button>
        </div>
      {:else if found?.error}
        <p class="muted" role="alert">{t('analysis.engine.failed', { cause: found.error })}</p>
      {:else}
        {#each found?.lines.slice(0, study.engine.lines) ?? [] as { evaluation, first, text }, rank (rank)}
          <button
            class="row"
            title={t('analysis.engine.play', { move: written(first.san) })}
            data-testid="engine-line"
            onclick={() => study.run(analysis.addLine(study.node.id, false, [first.uci]))}
          >
            <b class={['score numeric', { black: evaluation.winPercent < 50 }]} aria-hidden="true">
              {scoreText(evaluation)}
            </b>
            <span class="sr-only">{spokenScore(evaluation)}:</span>
            <span class="truncate" data-endless>{written(text)}</span>
          </button>
        {:else}
          <p class="muted">{t('analysis.engine.thinking')}</p>
        {/each}
        {#if found?.illegal}<p class="muted note" role="alert">{t('engines.illegal')}</p>{/if}
      {/if}
    </div>
    <EngineMenu />
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: var(--space-2);
  }
  .head {
    padding-left: var(--space-2);
  }
  .head > .grow {
    flex-basis: 0;
    min-width: min-content;
  }
  .exact {
    font-size: var(--text-sm);
  }
  select.input {
    min-height: 2rem;
    font-size: var(--text-sm);
  }
  .lines {
    min-height: calc(var(--lines) * 1.75rem);
    margin-top: var(--space-1);
  }
  button,
  p {
    position: relative;
    width: 100%;
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    font-size: var(--text-sm);
    line-height: 1.75rem;
    outline-offset: -2px;
  }
  .note {
    padding-block: var(--space-1);
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
  }
  .remedies {
    flex-wrap: wrap;
    padding: var(--space-1) var(--space-2);
  }
  button:hover {
    background: var(--surface-raised);
  }
  .score {
    flex: none;
    width: 2.875rem;
    border-radius: 0.3125rem;
    background: var(--eval-white);
    color: #1a2228;
    font-size: var(--text-xs);
    line-height: 1.25rem;
  }
  .black {
    background: var(--eval-black);
    color: #fff;
  }
</style>
