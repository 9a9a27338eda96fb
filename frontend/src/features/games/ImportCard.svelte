<!-- @component The progress of an import, and then its report. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import FileInput from '@lucide/svelte/icons/file-input';
  import X from '@lucide/svelte/icons/x';
  import { library, type ImportStatus } from '../../bridge/games';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { openGame } from './actions';
  import EncodingDialog from '../../shared/EncodingDialog.svelte';
  import ImportDetails from './ImportDetails.svelte';
  import NewGames from './NewGames.svelte';
  import { importCounts, importHeading, problemPlace } from './wording';

  let { status, onDismiss }: { status: ImportStatus; onDismiss: () => void } = $props();
  let detailsOpen = $state(false);

  const running = $derived(status.state === 'running');
  const troubled = $derived(!running && (status.state === 'failed' || status.refused > 0));
  const Glyph = $derived(troubled ? CircleAlert : status.state === 'done' ? CircleCheck : FileInput);
  const onlyRefusal = $derived(status.refusals.length === 1 ? status.refusals[0] : undefined);
  const hasDetails = $derived(status.refusals.length > 1 || status.warnings.length > 0);
</script>

<section class="card" aria-label={t('games.import.region')} data-testid="import" data-state={status.state}>
  <span class={['glyph', { troubled }]}><Glyph /></span>
  <div class="grow">
    <h2>{importHeading(status)}</h2>
    <p class="muted numeric" data-testid="import-counts">{importCounts(status)}</p>
    {#if !running && status.collections[0]}
      <p class="muted">
        {t('collections.imported', { count: status.collections.length, name: status.collections[0].name })}
      </p>
    {/if}
    {#if running}
      <div class="progress"><Progress label={t('games.import.progress')} value={status.progress} /></div>
    {:else if status.failure}
      <p class="reason selectable">{say(status.failure)}</p>
    {/if}
    {#if onlyRefusal}
      <p class="reason selectable">
        {#if !onlyRefusal.message.args?.file}<bdi>{problemPlace(onlyRefusal)}</bdi>:{/if}
        {say(onlyRefusal.message)}
      </p>
    {/if}
  </div>
  <div class="buttons row">
    {#if running}
      <Button size="small" onclick={library.cancelImport}>{t('common.cancel')}</Button>
    {:else}
      {#if hasDetails}
        <Button size="small" onclick={() => (detailsOpen = true)}>{t('games.import.details')}</Button>
      {/if}
      {#if status.added + status.duplicates === 1}
        <Button size="small" variant="soft" onclick={() => openGame(status.lastGame)}>
          {t('games.import.open')}
        </Button>
      {/if}
    {/if}
  </div>
  {#if !running}
    <Button size="small" variant="ghost" icon={X} label={t('common.dismiss')} onclick={onDismiss} />
  {/if}
  {#if !running}<NewGames />{/if}
</section>

{#if status.question}
  {const { number } = $derived(status.question)}
  {#key number}
    <EncodingDialog
      file={status.file}
      question={status.question}
      onAnswer={(encoding, forAll) => library.chooseEncoding({ number, encoding, forAll })}
    />
  {/key}
{/if}
{#if detailsOpen}<ImportDetails {status} onClose={() => (detailsOpen = false)} />{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3) var(--space-4);
  }
  section > .grow {
    flex-basis: 9rem;
    overflow-wrap: anywhere;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: var(--radius-md);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-lg);
  }
  .troubled {
    background: var(--danger-soft);
    color: var(--danger);
  }
  h2 {
    font-size: var(--text-md);
    line-height: inherit;
  }
  .progress,
  .reason {
    margin-top: var(--space-1);
  }
  .reason {
    font-size: var(--text-sm);
  }

  @container screen (max-width: 40rem) {
    section {
      gap: var(--space-2);
      padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    }
    .glyph {
      display: none;
    }
    .buttons {
      flex-direction: column;
    }
  }
</style>
