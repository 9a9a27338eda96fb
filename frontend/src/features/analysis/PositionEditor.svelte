<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import { onMount } from 'svelte';
  import { onMenu, runAction } from '../../app/menu';
  import { navigate } from '../../app/router.svelte';
  import Board from '../../board/Board.svelte';
  import BoardLayout from '../../board/BoardLayout.svelte';
  import { opposite } from '../../board/geometry';
  import type { BoardMove, Square } from '../../board/types';
  import { clipboard } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import type { Color } from '../../bridge/types';
  import { copyFEN } from '../../shared/copy';
  import { START_FEN } from '../../shared/openings';
  import { t, say } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { hasShortcutKey, isDialogOpen, isTextField, shortcutLetter } from '../../ui/keys';
  import { announce } from '../../ui/overlays.svelte';
  import { copyPGN } from './actions';
  import type { Draft } from './draft.svelte';
  import PiecePalette from './PiecePalette.svelte';
  import PlayFromDialog from './PlayFromDialog.svelte';
  import SetupRights from './SetupRights.svelte';

  interface Props {
    draft: Draft;
    /** Gets the new position, or nothing if the user gave up. */
    onClose: (fen?: string) => void;
  }

  let { draft, onClose }: Props = $props();
  let heading: HTMLElement;
  let toPlay = $state.raw<{ fen: string; turn: Color }>();

  const flip = (): unknown => (draft.orientation = opposite(draft.orientation));
  const drag = ({ from, to }: BoardMove): Promise<void> => draft.shift(from, to);

  async function tap(square: Square): Promise<void> {
    await draft.place(square, draft.tool);
    const piece = draft.check?.setup.pieces.find((placed) => placed.square === square);
    announce(piece ? t('editor.placed', piece) : t('editor.cleared', { square }));
  }

  async function finish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const position = await draft.finished();
    if (position) onClose(position);
  }

  // These two leave the editor open, so that coming back does not show the engine's answer.
  async function solve(): Promise<void> {
    const fen = await draft.finished();
    if (fen) await navigate('practice', { fen });
  }

  async function play(): Promise<void> {
    const fen = await draft.finished();
    if (fen && draft.check) toPlay = { fen, turn: draft.check.setup.turn };
  }

  function paste(event: ClipboardEvent): void {
    if (isTextField(event.target)) return;
    event.preventDefault();
    draft.read(event.clipboardData?.getData('text/plain') ?? '');
  }

  function keydown(event: KeyboardEvent): void {
    if (!hasShortcutKey(event) || isTextField(event.target) || isDialogOpen()) return;
    const letter = shortcutLetter(event);
    if (letter !== 'c' && (letter !== 'z' || event.shiftKey)) return;
    event.preventDefault();
    runAction(letter === 'c' ? 'copy-fen' : 'undo');
  }

  onMount(() => {
    heading.focus();
    return onMenu({
      flip,
      undo: () => draft.undo(),
      'copy-fen': () => copyFEN(draft.text),
      'copy-pgn': copyPGN,
      paste: async () => draft.read(await clipboard.text()),
    });
  });
</script>

<svelte:document onpaste={paste} onkeydown={keydown} />

<BoardLayout pinned>
  {#snippet board()}
    <Board
      position={{ pieces: draft.check?.setup.pieces ?? [] }}
      coordinates={session.settings.coordinates}
      orientation={draft.orientation}
      onSquare={tap}
      onMove={drag}
    />
  {/snippet}

  <form class="card" aria-labelledby="editor-title" data-testid="editor" onsubmit={finish}>
    <h2 id="editor-title" bind:this={heading} tabindex="-1">{t('editor.title')}</h2>
    <PiecePalette {draft} />
    <p class="muted">{t('editor.help')}</p>
    <div class="row flows">
      <Button size="small" class="grow" onclick={() => draft.read(START_FEN)}>{t('editor.start')}</Button>
      <Button size="small" class="grow" onclick={() => draft.clear()}>
        {t('editor.clear')}
      </Button>
      <Button size="small" icon={ArrowUpDown} label={t('analysis.flip')} onclick={flip} />
    </div>
    {#if draft.check}<SetupRights {draft} check={draft.check} />{/if}
    <label>
      <span class="muted">{t('editor.fen')}</span>
      <input
        class="input"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="editor-problem"
        aria-invalid={!!draft.problem}
        data-testid="editor-fen"
        bind:value={() => draft.text, (text) => draft.read(text)}
      />
    </label>
    <p id="editor-problem" class="problem" role="status">{draft.problem && say(draft.problem)}</p>
    <div class="row choices">
      <Button class="grow" onclick={() => onClose()}>{t('common.cancel')}</Button>
      <Button class="grow" disabled={!!draft.problem} onclick={solve}>{t('editor.solve')}</Button>
      <Button class="grow" disabled={!!draft.problem} onclick={play}>{t('editor.play')}</Button>
      <Button class="grow" type="submit" variant="primary" disabled={!!draft.problem}>
        {t('editor.analyse')}
      </Button>
    </div>
  </form>
</BoardLayout>

{#if toPlay}<PlayFromDialog position={toPlay} onClose={() => (toPlay = undefined)} />{/if}

<style>
  form {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-4);
  }
  h2 {
    font-size: var(--text-lg);
    outline: none;
  }
  label {
    display: grid;
    gap: var(--space-1);
  }
  input {
    font-size: var(--text-sm);
  }
  .problem {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  .choices {
    flex-wrap: wrap;
    margin-top: auto;
  }
  .choices > :global(button) {
    flex: auto;
    padding: 0 var(--space-2);
  }
</style>
