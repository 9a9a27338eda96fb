<!-- @component What is being solved and how far it has come, with the way out. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';

  interface Props {
    title: string;
    subtitle: string;
    done: number;
    total: number;
    leaveLabel?: string;
    onLeave: () => void;
    children?: Snippet;
  }

  let {
    title,
    subtitle,
    done,
    total,
    leaveLabel = t('practice.round.back'),
    onLeave,
    children,
  }: Props = $props();
</script>

<header class="card">
  <div class="row">
    <Button variant="ghost" icon={ArrowLeft} label={leaveLabel} onclick={onLeave} />
    <div class="grow">
      <h1>{title}</h1>
      <p class="muted">{subtitle}</p>
    </div>
  </div>
  {#if total > 1}
    <div class="progress"><Progress label={title} value={done} max={total} /></div>
  {/if}
  {@render children?.()}
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
  }
  h1 {
    font-size: var(--text-lg);
  }
  @container screen (max-aspect-ratio: 1) {
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 var(--space-2);
      padding: var(--space-1) var(--space-2);
    }
    .row {
      flex: 1 1 10rem;
      min-width: 0;
    }
    h1 {
      font-size: var(--text-md);
    }
    .progress {
      order: 1;
      width: 100%;
    }
  }
</style>
