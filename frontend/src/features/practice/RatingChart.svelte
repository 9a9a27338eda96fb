<!-- @component The person's puzzle rating, puzzle by puzzle. -->
<script lang="ts">
  import type { PuzzleRating } from '../../bridge/practice';
  import { t } from '../../text/catalogue';
  import LineChart from './LineChart.svelte';
  import Section from './Section.svelte';

  const STEP = 100;

  let { rating }: { rating: PuzzleRating } = $props();
  const points = $derived(rating.points.map(({ day, rating }) => ({ day, value: rating })));
  const values = $derived(points.map(({ value }) => value));
  const floor = $derived(Math.floor(Math.min(...values) / STEP) * STEP);
  const ceiling = $derived(Math.max(floor + STEP, Math.ceil(Math.max(...values) / STEP) * STEP));
</script>

<Section title={t('practice.rating.title')} note={t('practice.rating.note', rating)} testid="rating">
  <LineChart {points} {floor} {ceiling} label={String} />
</Section>
