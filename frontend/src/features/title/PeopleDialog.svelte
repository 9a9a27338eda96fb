<!-- @component Switches between the people who use the app, and adds, renames and removes them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import User from '@lucide/svelte/icons/user';
  import { errorText } from '../../bridge/errors';
  import { people } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import type { Person } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { personName } from '../../text/players';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { announce, confirm } from '../../ui/overlays.svelte';

  const MAX_NAME_LENGTH = 40;

  let { onClose }: { onClose: () => void } = $props();
  const { household } = $derived(session);
  let renaming = $state<Person>();
  let newName = $state('');
  let problem = $state('');
  let busy = false;

  async function attempt(change: () => Promise<void>, then: () => void): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, ''];
    await change().then(then, (error) => (problem = errorText(error)));
    busy = false;
  }

  function switched(): void {
    announce(t('people.switched', { name: personName(session.person) }));
    onClose();
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    attempt(() => people.add(newName), switched);
  }

  function rename(event: SubmitEvent, { id, name }: Person): void {
    event.preventDefault();
    attempt(
      () => people.rename(id, name),
      () => (renaming = undefined),
    );
  }

  async function remove(person: Person): Promise<void> {
    const question = {
      title: t('people.removeQuestion.title', { name: personName(person) }),
      body: t('people.removeQuestion.body'),
      action: t('people.removeQuestion.action'),
      danger: true,
    };
    if (await confirm(question))
      await attempt(
        () => people.remove(person.id),
        () => (renaming = undefined),
      );
  }
</script>

<Dialog title={t('people.title')} {onClose}>
  <p>{t('people.body')}</p>
  <ul data-testid="people">
    {#each household.people as person (person.id)}
      {const name = $derived(personName(person))}
      {const current = $derived(person.id === household.current)}
      <li class="row">
        {#if renaming?.id === person.id}
          <form class="row grow" onsubmit={(event) => rename(event, renaming!)}>
            <input
              class="input grow"
              aria-label={t('people.name')}
              placeholder={t('people.name')}
              maxlength={MAX_NAME_LENGTH}
              spellcheck="false"
              bind:value={renaming.name}
              {@attach (box) => (box.focus(), box.select())}
            />
            <Button type="submit" variant="primary">{t('people.save')}</Button>
          </form>
        {:else}
          <button
            class="row grow person"
            aria-current={current || undefined}
            {...{ autofocus: current }}
            onclick={() => attempt(() => people.switchTo(person.id), switched)}
          >
            {#if current}<Check />{:else}<User />{/if}<span class="truncate">{name}</span>
          </button>
          <Button
            variant="ghost"
            icon={Pencil}
            label={t('people.rename', { name })}
            onclick={() => (renaming = { ...person })}
          />
          {#if household.people.length > 1}
            <Button
              variant="ghost"
              icon={Trash}
              label={t('people.remove', { name })}
              onclick={() => remove(person)}
            />
          {/if}
        {/if}
      </li>
    {/each}
  </ul>
  <form class="row flows" onsubmit={add}>
    <div class="grow" data-room={t('people.newName')}>
      <input
        class="input"
        aria-label={t('people.newName')}
        placeholder={t('people.newName')}
        maxlength={MAX_NAME_LENGTH}
        spellcheck="false"
        data-testid="new-person"
        bind:value={newName}
      />
    </div>
    <Button type="submit">{t('people.add')}</Button>
  </form>
  <p class="problem" role="alert">{problem}</p>
  {#snippet actions()}<Button onclick={onClose}>{t('people.close')}</Button>{/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin: var(--space-3) 0;
    padding: 0;
  }
  .person {
    min-height: var(--control);
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    color: var(--text);
    font-weight: var(--weight-medium);
    outline-offset: -2px;
  }
  .person:hover,
  .person[aria-current] {
    background: var(--surface-raised);
  }
  .input {
    color: var(--text);
  }
  .problem {
    margin-top: var(--space-2);
    color: var(--danger);
  }
</style>
