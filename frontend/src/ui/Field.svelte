<!-- @component A control with its label above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    label: string;
    /** The placeholder or the choices, which the control must be wide enough to show. */
    room?: string[];
    class?: ClassValue;
    children: Snippet;
  }

  let { label, room, class: extra, children }: Props = $props();
</script>

<label class={extra} data-room={room?.join('\n')}>
  <span class="muted">{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: block;
    color: var(--text);
  }
  label:not([data-room]) {
    min-width: 0;
  }
  span {
    display: block;
    margin-bottom: 0.125rem;
  }
  label > :global(.input) {
    display: block;
    width: 100%;
  }
  label > :global(select) {
    text-overflow: ellipsis;
  }
</style>
