<!-- @component Searches the repertoires and the named openings for a line to start a game from. -->
<script lang="ts">
  import { errorText } from '../bridge/errors';
  import { findOpenings } from '../bridge/explorer';
  import { repertoire } from '../bridge/repertoire';
  import type { Color, NamedWay } from '../bridge/types';
  import { t, written } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { SIDES } from './repertoire.svelte';

  /** A group shows this many lines at first, so that the groups under it can be seen. */
  const AT_FIRST = 4;
  /** Go's search stops at this many. */
  const MOST_LINES = 30;

  interface Props {
    /** Keeps to one side's repertoire. */
    only?: Color;
    /** `side` is that of the repertoire which has the line. */
    onChoose: (line: NamedWay, side?: Color) => void;
    onClose: () => void;
  }

  let { only, onChoose, onClose }: Props = $props();
  let typed = $state('');
  let groups = $state.raw<{ side?: Color; lines: NamedWay[] }[]>();
  let unfolded = $state<Color[]>([]);
  let failure = $state('');
  let searching = search('');

  async function search(wanted: string): Promise<void> {
    try {
      const found = await Promise.all([
        ...(only ? [only] : SIDES).map(async (side) => ({
          side,
          lines: await repertoire.lines(side, wanted),
        })),
        { lines: only ? [] : await findOpenings(wanted) },
      ]);
      if (wanted === typed) [groups, failure] = [found.filter(({ lines }) => lines.length > 0), ''];
    } catch (error) {
      [groups, failure] = [undefined, errorText(error)];
    }
  }

  function choose({ name, way }: NamedWay, side?: Color): void {
    onChoose({ name: name || t('play.opening.unnamed'), way }, side);
    onClose();
  }

  // WebKit's search box keeps Escape to itself, even with nothing to clear.
  function closeIfEmpty({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !typed) onClose();
  }

  async function chooseFirst(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await searching;
    const first = groups?.[0];
    if (first?.lines[0]) choose(first.lines[0], first.side);
  }
</script>

<Dialog title={t('play.opening.title')} wide {onClose}>
  <form onsubmit={chooseFirst}>
    <input
      class="input"
      type="search"
      maxlength="100"
      aria-label={t('play.opening.search')}
      placeholder={t('play.opening.example')}
      data-testid="opening-search"
      onkeydown={closeIfEmpty}
      bind:value={() => typed, (text) => (searching = search((typed = text)))}
    />
  </form>
  {#key groups}
    <div class="found" data-testid="openings">
      {#each groups ?? [] as { side, lines } (side)}
        {const folded = $derived(side && groups?.length !== 1 && !unfolded.includes(side))}
        <h3 class="muted">{side ? t('play.opening.repertoire', { side }) : t('play.opening.named')}</h3>
        {#each folded ? lines.slice(0, AT_FIRST) : lines as line (line.way.fen + line.way.moves)}
          <button type="button" onclick={() => choose(line, side)}>
            <b>{line.name || t('play.opening.unnamed')}</b>
            <span class="muted">{written(line.way.text)}</span>
          </button>
        {/each}
        {#if side && folded && lines.length > AT_FIRST}
          <Button size="small" variant="ghost" onclick={() => unfolded.push(side)}>
            {t('practice.list.more', { count: lines.length - AT_FIRST })}
          </Button>
        {/if}
      {/each}
      <p class="muted" role="status">
        {#if failure}{failure}
        {:else if groups?.length === 0}{t('play.opening.none')}
        {:else if groups?.some(({ lines }) => lines.length >= MOST_LINES)}{t('play.opening.more')}{/if}
      </p>
    </div>
  {/key}
  {#snippet actions()}<Button onclick={onClose}>{t('common.cancel')}</Button>{/snippet}
</Dialog>

<style>
  input {
    width: 100%;
    color: var(--text);
  }
  .found {
    height: min(24rem, 55vh);
    margin: var(--space-2) calc(-1 * var(--space-2)) 0;
    overflow-y: auto;
  }
  h3,
  p,
  button {
    padding: var(--space-1) var(--space-2);
  }
  button {
    display: grid;
    width: 100%;
    border-radius: var(--radius-sm);
    outline-offset: -2px;
    color: var(--text);
    text-align: left;
  }
  button:hover {
    background: var(--surface-raised);
  }
</style>
