<script lang="ts">
  import { analysis, type EngineOptions } from '../../bridge/analysis';
  import { engineText, scoreText, spokenScore } from '../../text/analysis';
  import { reasons } from '../../text/result';
  import Toggle from '../../ui/Toggle.svelte';
  import type { Study } from './study.svelte';

  let { study }: { study: Study } = $props();
  const found = $derived(study.lines);
  const { ending, board } = $derived(study.node);

  const change = (options: Partial<EngineOptions>): unknown =>
    study.run(analysis.setEngine({ ...study.engine, ...options }));
</script>

<section class="card" aria-label={engineText.engine} data-testid="engine">
  <div class="row head">
    <Toggle label={engineText.engine} checked={study.engine.on} onChange={(on) => change({ on })} />
    <span class="grow muted numeric">
      {found?.depth ? engineText.depth(found.depth) : ''}
    </span>
    {#if study.engine.on}
      <select
        class="input"
        aria-label={engineText.lines}
        value={study.engine.lines}
        onchange={(event) => change({ lines: Number(event.currentTarget.value) })}
      >
        {#each [1, 2, 3] as lines (lines)}<option value={lines}>{engineText.lineCount(lines)}</option>{/each}
      </select>
    {/if}
  </div>
  {#if study.engine.on}
    <div class="lines" style:--lines={study.engine.lines}>
      {#if ending && board.moves.length === 0}
        <p class="muted">{reasons[ending]}</p>
      {:else if found?.error}
        <p class="muted" role="alert">{engineText.failed(found.error)}</p>
      {:else}
        {#each found?.lines.slice(0, study.engine.lines) ?? [] as { evaluation, first, text }, rank (rank)}
          <button
            class="row"
            title={engineText.play(first.san)}
            data-testid="engine-line"
            onclick={() => study.run(analysis.addLine(study.node.id, [first.uci]))}
          >
            <b class={['score numeric', { black: evaluation.winPercent < 50 }]} aria-hidden="true">
              {scoreText(evaluation)}
            </b>
            <span class="sr-only">{spokenScore(evaluation)}:</span>
            <span class="truncate">{text}</span>
          </button>
        {:else}
          <p class="muted">{engineText.thinking}</p>
        {/each}
      {/if}
    </div>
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
