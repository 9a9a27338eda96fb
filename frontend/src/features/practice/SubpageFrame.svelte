<!-- @component A page under Practice, with its way back. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { subpage } from './subpage.svelte';

  interface Props {
    title: string;
    /** Why the page cannot be read, if it cannot. */
    failure: string;
    onRetry: () => void;
    children: Snippet;
  }

  let { title, failure, onRetry, children }: Props = $props();

  function takeLostFocus(button: HTMLElement): void {
    if (document.activeElement === document.body) button.focus();
  }
</script>

<Page {title}>
  {#snippet actions()}
    <Button icon={ArrowLeft} onclick={subpage.close} {@attach takeLostFocus}>
      {t('practice.round.back')}
    </Button>
  {/snippet}
  {#if failure}
    <EmptyState icon={TriangleAlert} title={t('practice.unavailable')} text={failure}>
      <Button onclick={onRetry}>{t('common.tryAgain')}</Button>
    </EmptyState>
  {:else}
    {@render children()}
  {/if}
</Page>
