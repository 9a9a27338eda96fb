<!-- @component The overview's way into the lessons or the endings: the next one, or their list. -->
<script lang="ts">
  import type { Course } from '../../../bridge/learn';
  import { listOf, t } from '../../../text/catalogue';
  import Button from '../../../ui/Button.svelte';
  import Section from '../Section.svelte';
  import { subpage } from '../subpage.svelte';
  import { course, type List } from './course.svelte';

  let { progress, list }: { progress: Course; list: List } = $props();
  const entries = $derived(progress[list]);
  const next = $derived(list === 'lessons' ? progress.nextLesson : progress.nextEnding);
  const count = $derived(entries.filter(({ passed, steps }) => passed === steps).length);
  const isBegun = $derived(entries.some(({ passed }) => passed > 0));

  function showList(): void {
    course.visited = '';
    subpage.name = list;
  }
</script>

<Section
  title={t('learn.title', { list })}
  note={isBegun
    ? listOf('facts', [
        t('learn.finishedCount', { count, total: entries.length }),
        next && t('learn.upNext', next),
      ])
    : t('learn.intro', { list })}
  testid={list}
>
  {#snippet actions()}
    {#if next}
      <Button variant="soft" onclick={() => course.open(list, next.id)}>
        {t('learn.begin', { list, begun: isBegun })}
      </Button>
    {/if}
    <Button variant={next ? 'ghost' : 'soft'} onclick={showList} {@attach subpage.takeFocusBack(list)}>
      {t('learn.all', { list })}
    </Button>
  {/snippet}
</Section>
