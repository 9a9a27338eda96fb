<!-- @component The deleted games and collections, until they are restored or their time runs out. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { library, type BinContents } from '../../bridge/games';
  import { listOf, t } from '../../text/catalogue';
  import { dayText } from '../../text/dates';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { confirm } from '../../ui/overlays.svelte';
  import { deletions } from './deletions.svelte';
  import { playerNames } from './wording';

  const PAGE = 100;

  let { onClose }: { onClose: () => void } = $props();
  let contents = $state.raw<BinContents>();
  let list = $state<HTMLElement>();
  let busy = $state<'restoring' | 'emptying'>();
  let limit = PAGE;
  const counts = $derived({ count: contents?.count ?? 0, collections: contents?.collections.length ?? 0 });
  const isEmpty = $derived(counts.count + counts.collections === 0);

  /** The button that was pressed may go, so the keyboard carries on from the row now at `index`. */
  async function load(index: number): Promise<void> {
    contents = await library.bin(limit);
    await tick();
    (list?.children[index] ?? list?.lastElementChild)?.querySelector('button')?.focus();
  }

  async function change(doing: typeof busy, work: () => Promise<void>, index = 0): Promise<void> {
    if (busy) return;
    busy = doing;
    await work()
      .finally(() => load(index))
      .finally(() => (busy = undefined));
    if (isEmpty) onClose();
  }

  async function empty(): Promise<void> {
    const agreed = await confirm({
      title: t('games.bin.question.title'),
      body: t('games.bin.question.body', counts),
      action: t('games.bin.question.action'),
      danger: true,
    });
    if (agreed) await change('emptying', () => deletions.emptyBin());
  }

  function showMore(): void {
    limit += PAGE;
    void load(counts.collections + limit - PAGE);
  }

  onMount(() => void load(0));
</script>

<Dialog title={t('games.bin.title')} wide {onClose}>
  {#if contents}
    <p role="status">
      {busy === 'emptying' ? t('games.bin.emptying') : t('games.bin.about', counts)}
    </p>
    <div class="games">
      <ul bind:this={list}>
        {#each contents.collections as { id, name, daysLeft }, index (id)}
          <li class="row" data-testid="binned">
            <div class="grow">
              <p class="players truncate">{name}</p>
              <p class="muted numeric">
                {listOf('facts', [t('collections.binned'), t('games.bin.daysLeft', { days: daysLeft })])}
              </p>
            </div>
            <Button
              size="small"
              variant="soft"
              label={t('collections.restore', { name })}
              onclick={() => change('restoring', () => deletions.restoreCollection(id), index)}
            >
              {t('games.bin.restore')}
            </Button>
          </li>
        {/each}
        {#each contents.games as { row, daysLeft }, index (row.id)}
          {const players = $derived(playerNames(row))}
          <li class="row" data-testid="binned">
            <div class="grow">
              <p class="players truncate">{t('games.versus', players)}</p>
              <p class="muted numeric">
                {listOf('facts', [
                  t(`chess.scores.${row.result}`),
                  row.day > 0 && dayText(row.day),
                  t('games.bin.daysLeft', { days: daysLeft }),
                ])}
              </p>
            </div>
            <Button
              size="small"
              variant="soft"
              label={t('games.bin.restoreOf', players)}
              onclick={() =>
                change('restoring', () => deletions.restore([row.id]), counts.collections + index)}
            >
              {t('games.bin.restore')}
            </Button>
          </li>
        {/each}
      </ul>
      {#if contents.games.length < contents.count}
        <Button size="small" onclick={showMore}>{t('games.bin.more')}</Button>
      {/if}
    </div>
  {/if}
  {#snippet actions()}
    {#if !isEmpty}
      <Button variant="danger" disabled={Boolean(busy)} onclick={empty}>
        {t('games.bin.empty')}
      </Button>
      <Button disabled={Boolean(busy)} onclick={() => change('restoring', () => deletions.restore())}>
        {t('games.bin.restoreAll')}
      </Button>
    {/if}
    <Button onclick={onClose}>{t('common.close')}</Button>
  {/snippet}
</Dialog>

<style>
  .games {
    max-height: min(24rem, 50vh);
    margin-top: var(--space-2);
    overflow-y: auto;
  }
  ul {
    margin: 0 0 var(--space-2);
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-2) var(--space-1) var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  .players {
    color: var(--text);
  }
</style>
