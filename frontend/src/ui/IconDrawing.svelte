<!-- @component Draws every Lucide icon, in place of that package's own component, which costs the launch a millisecond an icon. -->
<script lang="ts">
  interface Props {
    icon: { node: [tag: string, attributes: Record<string, string>][] };
    strokeWidth?: number | string;
  }

  let { icon, strokeWidth = 2 }: Props = $props();
</script>

<svg
  class="lucide"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width={strokeWidth}
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
>
  {#each icon.node as shape (shape)}<svelte:element this={shape[0]} {...shape[1]} />{/each}
</svg>
