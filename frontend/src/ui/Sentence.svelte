<!-- @component A whole message with an element, such as a button, in the place of its `{slot}`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text/catalogue';
  import type { Id } from '../text/ids';

  let { id, children }: { id: Id; children: Snippet } = $props();
  const SLOT = '\uFFFC';
  const [before, after] = $derived(t(id, { slot: SLOT }).split(SLOT));
</script>

{before}{@render children()}{after}
