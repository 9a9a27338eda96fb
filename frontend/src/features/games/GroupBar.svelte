<!-- @component Says which games of Insights the list keeps to, and leads back there. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import X from '@lucide/svelte/icons/x';
  import { navigate } from '../../app/router.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { search } from './search.svelte';

  async function back(): Promise<void> {
    await navigate('practice', { page: 'insights' });
    await search.clear();
  }
</script>

<div class="card row flows" data-testid="group">
  <Button size="small" variant="soft" icon={ArrowLeft} onclick={back}>{t('games.group.back')}</Button>
  <b class="grow">{search.groupTitle}</b>
  <Button size="small" variant="ghost" icon={X} label={t('games.group.all')} onclick={() => search.clear()} />
</div>

<style>
  .card {
    gap: var(--space-3);
    padding: var(--space-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
