<!-- @component The repertoire's chapters, to open on the board or remove. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { repertoire, type Chapter } from '../../../bridge/repertoire';
  import type { Color } from '../../../bridge/types';
  import { edit, reporting } from '../../../shared/repertoire.svelte';
  import { listOf, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import { toast } from '../../../ui/overlays.svelte';
  import Section from '../Section.svelte';
  import { openOnBoard } from './board';

  const AT_FIRST = 6;
  const PAGE = 50;

  let { side, chapters }: { side: Color; chapters: Chapter[] } = $props();
  let most = $state(AT_FIRST);
  let exporting = false;

  async function open(id: number): Promise<void> {
    const pgn = await reporting(repertoire.chapterText(id));
    if (pgn) await openOnBoard(side, { pgn });
  }

  async function exportAll(): Promise<void> {
    if (exporting) return;
    exporting = true;
    const path = await reporting(repertoire.export(side));
    exporting = false;
    if (path) toast(t('repertoire.export.done', { path }));
  }
</script>

<Section title={t('repertoire.chapters.title')} testid="chapters">
  <ul>
    {#each chapters.slice(0, most) as { id, opening, moves, ...chapter }, index (id)}
      {const title = $derived(chapter.title || t('repertoire.chapters.untitled', { number: index + 1 }))}
      <li class="row" data-subject={id}>
        <button type="button" class="grow" onclick={() => open(id)}>
          <b class="truncate">{title}</b>
          <span class="muted">
            {listOf('facts', [t('repertoire.chapters.moves', { count: moves }), opening])}
          </span>
        </button>
        <Button
          size="small"
          variant="ghost"
          icon={Trash}
          label={t('repertoire.chapters.remove', { title })}
          onclick={() => edit((shown) => repertoire.removeChapter(shown, id))}
        />
      </li>
    {/each}
  </ul>
  {#if chapters.length > most}
    <Button size="small" variant="ghost" onclick={() => (most += PAGE)}>
      {t('practice.list.more', { count: chapters.length - most })}
    </Button>
  {/if}
  {#snippet actions()}
    <Button icon={Download} onclick={exportAll}>{t('repertoire.export.action')}</Button>
    <Button variant="ghost" onclick={() => edit(repertoire.clear)}>{t('repertoire.chapters.clear')}</Button>
  {/snippet}
</Section>

<style>
  ul {
    margin: 0 calc(-1 * var(--space-2));
    padding: 0;
  }
  button {
    display: grid;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
</style>
