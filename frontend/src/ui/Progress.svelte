<script lang="ts">
  let { label, value, max = 1 }: { label: string; value: number; max?: number } = $props();
  const percent = $derived(max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0);
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
  <div class="done" style:width="{percent}%"></div>
</div>

<style>
  .track {
    width: 100%;
    height: 0.375rem;
    overflow: hidden;
    border-radius: var(--radius-full);
    background: var(--line);
  }
  .done {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
</style>
