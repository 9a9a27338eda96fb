<!-- @component One button for about ten minutes' work. -->
<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import type { Course } from '../../bridge/learn';
  import type { Today } from '../../bridge/practice';
  import { listOf, t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import IconTile from '../../ui/IconTile.svelte';
  import { course } from './course/course.svelte';
  import { themeName } from './wording';

  let { today, progress }: { today: Today; progress: Course } = $props();
  const lesson = $derived(progress.nextLesson && t('learn.today', progress.nextLesson));
  const id = $props.id();
</script>

<section class="card" aria-labelledby="{id}-title" data-testid="today">
  <div class="tile"><IconTile icon={CalendarCheck} /></div>
  <div class="words">
    <h2 id="{id}-title">{t('practice.today.title')}</h2>
    <p class="muted">
      {listOf('facts', [
        progress.beginner && lesson,
        today.prepared > 0 && t('repertoire.drill.today', { count: today.prepared }),
        today.drills > 0 && t('practice.today.drills', { count: today.drills }),
        today.theme
          ? t('practice.today.puzzlesOn', { count: today.puzzles, theme: themeName(today.theme) })
          : t('practice.puzzles.count', { count: today.puzzles }),
        !progress.beginner && lesson,
      ])}
    </p>
  </div>
  <Button variant="primary" size="large" onclick={course.today}>{t('practice.today.start')}</Button>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-5);
  }
  .words {
    flex: 99 1 10rem;
  }
  section > :global(button) {
    flex-grow: 1;
  }
  @container screen (max-width: 30rem) {
    .tile {
      display: none;
    }
  }
</style>
