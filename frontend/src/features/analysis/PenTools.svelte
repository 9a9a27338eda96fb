<!-- @component The colour of the next arrow or ring. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import { analysis } from '../../bridge/analysis';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/overlays.svelte';
  import { desk } from './desk.svelte';
  import type { Study } from './study.svelte';

  const PENS = ['drawn', 'threat', 'best', 'yellow'] as const;

  let { study }: { study: Study } = $props();
  const name = $props.id();

  async function clear(): Promise<void> {
    await study.run(analysis.clearArrows(study.node.id));
    announce(t('analysis.noArrows'));
  }
</script>

<div class="row flows pens">
  <!-- The arrow keys choose a colour here, and must not step through the game. -->
  <div
    class="row grow"
    role="radiogroup"
    tabindex="-1"
    aria-label={t('details.colour')}
    onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
  >
    {#each PENS as pen (pen)}
      <label style:background="var(--mark-arrow-{pen})" title={t(`details.colours.${pen}`)}>
        <input
          type="radio"
          {name}
          value={pen}
          aria-label={t(`details.colours.${pen}`)}
          bind:group={desk.pen}
        />
        {#if desk.pen === pen}<Check strokeWidth={3} />{/if}
      </label>
    {/each}
  </div>
  <Button
    size="small"
    variant="ghost"
    icon={Eraser}
    disabled={study.node.arrows.length === 0}
    onclick={clear}
  >
    {t('details.clearArrows')}
  </Button>
</div>
<p class="muted">{t('analysis.drawHelp')}</p>

<style>
  .pens,
  p {
    padding-left: var(--space-2);
  }
  [role='radiogroup'] {
    min-width: min-content;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.875rem;
    height: 1.875rem;
    border-radius: var(--radius-full);
    color: #fff;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
</style>
