<!-- @component Every lesson by chapter, or every ending by its aim. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { onMount } from 'svelte';
  import { errorText } from '../../../bridge/errors';
  import { learn, type CourseEntry } from '../../../bridge/learn';
  import { say, t } from '../../../text/catalogue';
  import Section from '../Section.svelte';
  import SubpageFrame from '../SubpageFrame.svelte';
  import { course, type List } from './course.svelte';

  let { list }: { list: List } = $props();
  let entries = $state.raw<CourseEntry[]>([]);
  let failure = $state('');
  const chapters = $derived([...new Set(entries.map(({ chapter }) => say(chapter)))]);
  const focused = $derived(entries.find(({ id }) => id === course.visited) ?? entries[0]);

  async function load(): Promise<void> {
    try {
      [entries, failure] = [(await learn.course())[list], ''];
    } catch (error) {
      failure = errorText(error);
    }
  }

  onMount(load);
</script>

<SubpageFrame title={t('learn.title', { list })} {failure} onRetry={load}>
  <p class="muted">{t('learn.intro', { list })}</p>
  {#each chapters as chapter (chapter)}
    <Section title={chapter}>
      <ul>
        {#each entries.filter((entry) => say(entry.chapter) === chapter) as entry (entry.id)}
          <li>
            <button
              type="button"
              class="row"
              data-entry={entry.id}
              onclick={() => course.open(list, entry.id)}
              {@attach (button) => void (entry === focused && button.focus())}
            >
              <span class="grow">{say(entry.title)}</span>
              {#if entry.passed === entry.steps}
                <span class="row done">
                  <CircleCheck /><span class="sr-only">{t('learn.finished')}</span>
                </span>
              {:else if entry.passed > 0}
                <span class="muted numeric">{t('learn.entryProgress', entry)}</span>
              {/if}
            </button>
          </li>
        {/each}
      </ul>
    </Section>
  {/each}
</SubpageFrame>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
  button {
    position: relative;
    width: 100%;
    min-height: var(--control);
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    font-weight: var(--weight-medium);
    text-align: left;
  }
  button:hover {
    background: var(--line);
  }
  .done {
    color: var(--accent);
  }
</style>
