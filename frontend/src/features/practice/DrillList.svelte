<!-- @component Every drill, to practise or retire, and the limits on the games that give them. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { onMount, tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { practice, type DrillList, type DrillRow } from '../../bridge/practice';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { announce } from '../../ui/overlays.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Tick from '../../ui/Tick.svelte';
  import DrillLimits from './DrillLimits.svelte';
  import { rounds } from './rounds.svelte';
  import { gameText, motifName } from './wording';
  import WorksheetDialog from './WorksheetDialog.svelte';

  const PAGE = 50;
  const STATES = { current: ['due', 'later'], waiting: ['waiting'], retired: ['retired'] };
  const groups = $derived(
    (['current', 'waiting', 'retired'] as const).map((value) => ({
      value,
      label: t(`practice.list.groups.${value}`),
    })),
  );

  let { onClose }: { onClose: () => void } = $props();
  let group = $state<keyof typeof STATES>('current');
  let most = PAGE;
  let list = $state.raw<DrillList>();
  let body: HTMLElement;
  const ticked = new SvelteSet<number>();
  const forWorksheet = $derived(ticked.size > 0 ? [...ticked] : (list?.rows ?? []).map(({ id }) => id));
  let printing = $state(false);

  async function refresh(length = most): Promise<void> {
    most = length;
    list = await practice.list(STATES[group], most);
  }

  async function retire(row: DrillRow, index: number): Promise<void> {
    const retired = row.state !== 'retired';
    await practice.retire(row.id, retired);
    await refresh();
    announce(t(retired ? 'practice.list.retired' : 'practice.list.broughtBack'));
    await tick();
    // The row has gone, and the keyboard goes on from its place.
    const buttons = body.querySelectorAll<HTMLElement>('li > :last-child');
    (
      buttons[Math.min(index, buttons.length - 1)] ?? body.querySelector<HTMLElement>('[type=radio]:checked')
    )?.focus();
  }

  onMount(() => {
    void refresh();
    return practice.onChange(() => refresh());
  });
</script>

<Dialog title={t('practice.list.title')} wide {onClose}>
  <div class="body" bind:this={body}>
    <Segmented
      label={t('practice.list.show')}
      options={groups}
      bind:value={group}
      onChange={() => refresh(PAGE)}
    />
    <div class="rows">
      <ul data-testid="drills">
        {#each list?.rows ?? [] as row, index (row.id)}
          {const { id, opponent, day } = $derived(row)}
          <li class="row flows" data-subject={id}>
            <span class="tick">
              <Tick
                label={t('paper.sheet.tick')}
                aria-describedby="drill-{id}"
                checked={ticked.has(id)}
                onchange={() => ticked.delete(id) || ticked.add(id)}
              />
            </span>
            <button type="button" class="grow" id="drill-{id}" onclick={() => rounds.one(id)}>
              <b class={{ truncate: !opponent }}>
                {opponent ? motifName(row.motif) : row.title || t('practice.own.untitled')}
              </b>
              <span class="muted">
                {listOf('facts', [
                  opponent && gameText({ opponent, day }),
                  group === 'current' && t('practice.list.dueIn', { days: row.dueInDays }),
                ])}
              </span>
            </button>
            <Button size="small" aria-describedby="drill-{id}" onclick={() => retire(row, index)}>
              {t(row.state === 'retired' ? 'practice.list.bringBack' : 'practice.list.retire')}
            </Button>
          </li>
        {/each}
      </ul>
      {#if list?.total === 0}
        <p>{t(`practice.list.empty.${group}`)}</p>
      {:else if list && list.total > list.rows.length}
        <Button size="small" variant="ghost" onclick={() => refresh(most + PAGE)}>
          {t('practice.list.more', { count: list.total - list.rows.length })}
        </Button>
      {/if}
    </div>
    {#if list}<DrillLimits stored={list.limits} outside={list.outside} />{/if}
  </div>
  {#snippet actions()}
    {#if forWorksheet.length > 0}
      <Button icon={Printer} onclick={() => (printing = true)}>
        {t('paper.sheet.openFor', { ticked: ticked.size > 0, count: forWorksheet.length })}
      </Button>
    {/if}
    <Button onclick={onClose}>{t('practice.round.done')}</Button>{/snippet}
</Dialog>

{#if printing}<WorksheetDialog source={forWorksheet} onClose={() => (printing = false)} />{/if}

<style>
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .rows {
    height: clamp(8rem, 100vh - 32rem, 22rem);
    overflow-y: auto;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    padding: var(--space-1);
  }
  .tick {
    flex: none;
    width: 2rem;
    height: 2.5rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    display: grid;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    color: var(--text);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
</style>
