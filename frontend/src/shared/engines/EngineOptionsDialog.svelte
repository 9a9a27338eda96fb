<!-- @component The options of another engine, which is asked for them afresh. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { errorText } from '../../bridge/errors';
  import { programs, type OptionValues, type Program, type ProgramOption } from '../../bridge/programs';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/overlays.svelte';
  import OptionControl from './OptionControl.svelte';

  let { program, onClose }: { program: Program; onClose: () => void } = $props();
  const { path, name } = untrack(() => program);
  const id = $props.id();
  let fields = $state<{ option: ProgramOption; value: string }[]>([]);
  let buttons = $state.raw<ProgramOption[]>([]);
  let busy = $state(false);
  let note = $state('');
  let problem = $state('');
  let isOpen = true;

  const isChanged = $derived(fields.some(({ option, value }) => value !== option.value));
  const values = $derived<OptionValues>(
    Object.fromEntries(
      fields
        .filter(({ option, value }) => value !== option.default)
        .map(({ option, value }) => [option.name, value]),
    ),
  );

  onMount(() => {
    void load();
    return () => (isOpen = false);
  });

  async function withEngine(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    [busy, note, problem] = [true, '', ''];
    try {
      await work();
    } catch (error) {
      problem = errorText(error);
      if (!isOpen && isChanged) toast(problem, { kind: 'error' });
    } finally {
      busy = false;
    }
  }

  const load = (): Promise<void> =>
    withEngine(async () => {
      const options = await programs.options(path);
      // Switches go together, after what is typed.
      fields = [['spin', 'combo'], ['string'], ['check']]
        .flatMap((kinds) => options.filter(({ kind }) => kinds.includes(kind)))
        .map((option) => ({ option, value: option.value }));
      buttons = options.filter(({ kind }) => kind === 'button');
      if (options.length === 0) note = t('engines.options.none');
    });

  const press = (option: string): Promise<void> =>
    withEngine(async () => {
      await programs.press(path, values, option);
      note = t('engines.options.pressed', { option });
    });

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void withEngine(async () => {
      await programs.setOptions(path, values);
      toast(t('engines.options.saved'));
      if (isOpen) onClose();
    });
  }
</script>

<Dialog title={t('engines.options.title', { name })} wide keepOpen={isChanged} {onClose}>
  <form {id} onsubmit={save}>
    {#each fields as field (field.option.name)}
      <OptionControl option={field.option} bind:value={field.value} />
    {/each}
    {#if buttons.length > 0}
      <div class="row buttons">
        {#each buttons as button (button.name)}
          <Button size="small" onclick={() => press(button.name)}>{button.name}</Button>
        {/each}
      </div>
    {/if}
  </form>
  <div class="notes">
    <p class="muted" role="status">{busy ? t('engines.waiting') : note}</p>
    <p role="alert">{problem}</p>
  </div>
  {#snippet actions()}
    {#if fields.length > 0}
      <Button variant="ghost" onclick={() => fields.forEach((field) => (field.value = field.option.default))}>
        {t('engines.options.defaults')}
      </Button>
      <Button onclick={onClose}>{t('common.cancel')}</Button>
      <Button type="submit" form={id} variant="primary">{t('engines.options.save')}</Button>
    {:else}
      <Button onclick={onClose}>{t('common.close')}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    align-items: end;
    gap: var(--space-2) var(--space-6);
    /* The title, the notes and Save stay in view. */
    max-height: max(6rem, 100vh - 19rem);
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
  }
  .buttons {
    grid-column: 1 / -1;
    flex-wrap: wrap;
  }
  .notes {
    min-height: 1.25rem;
    margin-top: var(--space-2);
  }
  [role='alert'] {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
