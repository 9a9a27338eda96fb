<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { course } from './course/course.svelte';
  import CourseList from './course/CourseList.svelte';
  import SittingView from './course/SittingView.svelte';
  import InsightsPage from './insights/InsightsPage.svelte';
  import Overview from './Overview.svelte';
  import RepertoirePage from './repertoire/RepertoirePage.svelte';
  import { rounds } from './rounds.svelte';
  import RoundView from './RoundView.svelte';
  import type { PracticeParams } from './screen';
  import { subpage } from './subpage.svelte';

  let { params }: { params: PracticeParams } = $props();
  let ready = $state(false);

  onMount(async () => {
    const { today, theme, fen, page, lesson, back } = params;
    if (page) [subpage.name, rounds.current, course.sitting] = [page, undefined, undefined];
    if (today) await course.today();
    else if (lesson) await course.open('lessons', lesson, { back });
    else if (theme !== undefined) await course.giveWayTo(rounds.puzzles({ theme }));
    else if (fen) await course.giveWayTo(rounds.position(fen));
    ready = true;
  });

  // The button that changed the view went with it, and the keyboard must not be left nowhere.
  $effect(() => {
    void [course.sitting, rounds.current, subpage.name];
    void tick().then(() => {
      if (document.activeElement === document.body) document.querySelector('main')?.focus();
    });
  });
</script>

{#if ready && course.sitting}
  {#key course.sitting}<SittingView sitting={course.sitting} />{/key}
{:else if ready && rounds.current}
  <RoundView round={rounds.current} onLeave={rounds.leave} />
{:else if ready && subpage.name === 'repertoire'}
  <RepertoirePage />
{:else if ready && subpage.name === 'insights'}
  <InsightsPage />
{:else if ready && (subpage.name === 'lessons' || subpage.name === 'endings')}
  <CourseList list={subpage.name} />
{:else if ready}
  <Overview />
{/if}
