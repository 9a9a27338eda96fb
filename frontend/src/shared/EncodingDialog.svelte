<!-- @component Asks how to read a file that is not Unicode, and shows its words in the chosen encoding. -->
<script lang="ts" module>
  // People's files tend to share an encoding.
  let lastChosen = 'windows-1252';
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { EncodingQuestion } from '../bridge/games';
  import { say, t } from '../text/catalogue';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dismissToast, overlays } from '../ui/overlays.svelte';
  import Toggle from '../ui/Toggle.svelte';

  interface Props {
    file: string;
    question: Pick<EncodingQuestion, 'readings' | 'moreFiles'>;
    /** An empty encoding skips the file. */
    onAnswer: (encoding: string, forAll: boolean) => void;
  }

  let { file, question, onAnswer }: Props = $props();
  let encoding = $state(lastChosen);
  let forAll = $state(false);
  const sample = $derived(question.readings.find((reading) => reading.encoding === encoding)?.sample ?? '');

  onMount(() => {
    const reminder = t('games.encoding.waiting', { file });
    for (const { id, text } of overlays.toasts) if (text === reminder) dismissToast(id);
  });

  function answer(chosen: string): void {
    lastChosen = chosen || lastChosen;
    onAnswer(chosen, forAll);
  }
</script>

<Dialog title={t('games.encoding.title')} onClose={() => answer('')} wide>
  <div class="question">
    <p>{t('games.encoding.why', { file })}</p>
    <label>
      <span class="muted">{t('games.encoding.label')}</span>
      <select class="input" name="encoding" bind:value={encoding}>
        {#each question.readings as { encoding: name } (name)}
          <option value={name}>{say({ id: `games.encodings.${name}` })}</option>
        {/each}
      </select>
    </label>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div
      class="sample selectable"
      role="group"
      aria-label={t('games.encoding.sample')}
      aria-live="polite"
      tabindex="0"
      data-testid="sample"
    >
      {sample}
    </div>
    {#if question.moreFiles}<Toggle label={t('games.encoding.forAll')} bind:checked={forAll} />{/if}
  </div>
  {#snippet actions()}
    <Button onclick={() => answer('')}>{t('games.encoding.skip')}</Button>
    <Button variant="primary" onclick={() => answer(encoding)}>{t('games.import')}</Button>
  {/snippet}
</Dialog>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  select {
    white-space: normal;
  }
  .sample {
    height: min(10rem, 25vh);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    overflow-y: auto;
    color: var(--text);
    white-space: pre-line;
  }
</style>
