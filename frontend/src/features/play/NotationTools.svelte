<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Grid from '@lucide/svelte/icons/grid-2x2';
  import { navigate } from '../../app/router.svelte';
  import { setUp } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import { copyFEN, copyPGN } from './actions';
  import { view } from './view.svelte';

  const id = $props.id();
  let box: HTMLInputElement;
  let fen = $state('');
  let problem = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = '';
    if (!fen.trim()) return navigate('analysis', { edit: view.shown.board.fen, from: 'play' });
    if (await setUp(fen, (reason) => (problem = reason))) {
      fen = '';
      // What is typed next is a move.
      box?.closest('main')?.focus();
    } else if (problem) box.focus();
  }
</script>

<form onsubmit={submit}>
  <input
    bind:this={box}
    bind:value={fen}
    class="input"
    aria-label={t('play.fenBox')}
    aria-invalid={problem !== ''}
    aria-describedby={problem ? id : undefined}
    placeholder={t('play.fenBoxExample')}
    autocomplete="off"
    spellcheck="false"
    data-testid="fen-box"
    oninput={() => (problem = '')}
  />
  {#if problem}<p {id} role="alert" data-testid="fen-problem">{problem}</p>{/if}
  <div class="links">
    <button type="button" onclick={copyFEN}><Copy />{t('play.copyFEN')}</button>
    <button type="button" onclick={copyPGN}><Copy />{t('play.copyPGN')}</button>
    <button class={{ ready: fen !== '' }}><Grid />{t('play.setUp')}</button>
  </div>
</form>

<style>
  form {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }
  input {
    min-height: 1.875rem;
  }
  p {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.1875rem;
    height: 1.75rem;
    padding: 0 0.1875rem;
    border-radius: var(--radius-sm);
    outline-offset: 0;
    color: var(--text-2);
    font-weight: var(--weight-medium);
    white-space: nowrap;
  }
  button:hover {
    background: var(--surface-raised);
    color: var(--text);
  }
  button.ready {
    background: var(--accent-soft);
    color: var(--accent);
  }
  button :global(svg) {
    font-size: 0.9em;
  }
</style>
