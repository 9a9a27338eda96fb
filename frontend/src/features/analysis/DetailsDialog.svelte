<!-- @component The players, the event and the result of the game on the board. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { analysis, type AnalysisReply, type GameDetails } from '../../bridge/analysis';
  import { say, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { announce, toast } from '../../ui/overlays.svelte';
  import type { Study } from './study.svelte';

  const FIELDS = ['white', 'whiteRating', 'black', 'blackRating', 'event', 'round', 'site', 'date'] as const;
  const RESULTS = ['*', '1-0', '1/2-1/2', '0-1'] as const;

  let { study, onClose }: { study: Study; onClose: () => void } = $props();
  const id = $props.id();
  const stored = untrack(() => study.game.details);
  const typed = $state<GameDetails>({ ...stored });
  let problems = $state.raw<NonNullable<AnalysisReply['problems']>>([]);
  let form: HTMLElement;
  let busy = false;

  const isChanged = $derived(JSON.stringify(typed) !== JSON.stringify(stored));
  const described = (name: string): object =>
    problems.some(({ field }) => field === name)
      ? { 'aria-invalid': true, 'aria-describedby': `${id}-${name}` }
      : {};

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const command = analysis.setDetails(study.node.id, $state.snapshot(typed));
    const reply = await study.run(command).finally(() => (busy = false));
    problems = reply.problems ?? [];
    if (problems.length > 0) {
      await tick();
      return form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    }
    if (reply.refusal) toast(say(reply.refusal.text), { kind: 'error' });
    else if (reply.list) announce(t('details.saved'));
    onClose();
  }
</script>

<Dialog title={t('details.title')} keepOpen={isChanged} {onClose}>
  <form {id} bind:this={form} onsubmit={save}>
    {#each FIELDS as name (name)}
      <Field class={name} label={t(`details.fields.${name}`)}>
        <input
          class="input"
          {name}
          autocomplete="off"
          spellcheck="false"
          inputmode={name.endsWith('Rating') ? 'numeric' : undefined}
          placeholder={name === 'date' ? t('details.dateHint') : undefined}
          {...described(name)}
          bind:value={typed[name]}
        />
      </Field>
    {/each}
    <Field label={t('details.fields.result')}>
      <select
        class="input"
        name="result"
        disabled={study.game.played}
        {...described('result')}
        bind:value={typed.result}
      >
        {#each RESULTS as result (result)}
          <option value={result}>{t(`games.search.results.${result}`)}</option>
        {/each}
      </select>
    </Field>
    <div class="notes" role="alert">
      {#each problems as { field, message } (field)}<p id="{id}-{field}">{say(message)}</p>{/each}
    </div>
    {#if study.game.played}<p class="notes muted">{t('details.played-result')}</p>{/if}
  </form>
  {#snippet actions()}
    <Button onclick={onClose}>{t('common.cancel')}</Button>
    <Button type="submit" form={id} variant="primary">{t('details.save')}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-2);
  }
  form > :global(label) {
    grid-column: span 3;
  }
  form > :global(:is(.white, .black, .event)) {
    grid-column: span 4;
  }
  form > :global(:is(.whiteRating, .blackRating, .round)) {
    grid-column: span 2;
  }
  form > :global(.site),
  .notes {
    grid-column: 1 / -1;
  }
  [role='alert'] {
    color: var(--danger);
    font-size: var(--text-sm);
  }
  select:disabled {
    opacity: 0.6;
    cursor: default;
  }
</style>
