<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import QuitQuestion from './app/QuitQuestion.svelte';
  import Rail from './app/Rail.svelte';
  import { offerPaste, router } from './app/router.svelte';
  import { relaySpeech } from './app/speechRelay';
  import Warnings from './app/Warnings.svelte';
  import { errorText } from './bridge/errors';
  import { setWindowTheme } from './bridge/runtime';
  import { session } from './bridge/session.svelte';
  import BackupBar from './features/settings/BackupBar.svelte';
  import { t } from './text/catalogue';
  import { language } from './text/language.svelte';
  import Button from './ui/Button.svelte';
  import EmptyState from './ui/EmptyState.svelte';
  import { isDialogOpen, isTextField } from './ui/keys';
  import Overlays from './ui/Overlays.svelte';
  import { announce } from './ui/overlays.svelte';

  const systemIsDark = new MediaQuery('(prefers-color-scheme: dark)');
  let main: HTMLElement;

  const { theme, boardColors, figurines } = $derived(session.settings);
  const screenName = $derived(router.route?.screen.rail.name);

  $effect.pre(() => setWindowTheme(theme));

  $effect.pre(() => {
    const { dataset } = document.documentElement;
    dataset.theme = theme === 'system' ? (systemIsDark.current ? 'dark' : 'light') : theme;
    dataset.board = boardColors;
  });
  $effect.pre(() => {
    document.documentElement.lang = language.code;
    language.figurines = figurines;
  });

  // A label on `main` would not do: the focus may be there already, and Orca keeps the first label it saw.
  $effect(() => {
    if (screenName) untrack(() => announce(t(screenName)));
  });

  // The keyboard and a screen reader start again from the top of each new screen.
  $effect(() => {
    if (router.route && !main.contains(document.activeElement) && !isDialogOpen()) main.focus();
  });

  $effect(() => (navigator.userAgent.includes('Linux') ? relaySpeech() : undefined));

  function paste(event: ClipboardEvent): void {
    if (event.defaultPrevented || isTextField(event.target) || isDialogOpen()) return;
    offerPaste(event.clipboardData?.getData('text/plain') ?? '');
  }

  // A dropped file would otherwise replace the whole page. Go still gets its path.
  const keepPage = (event: DragEvent): void => event.preventDefault();
</script>

<svelte:window ondragover={keepPage} ondrop={keepPage} onpaste={paste} />

<div class="app">
  <Rail />
  <main bind:this={main} tabindex="-1" data-route={router.route?.screen.id}>
    <Warnings />
    <BackupBar />
    <div class="screen">
      {#key router.route}
        <svelte:boundary>
          {#if router.route}<router.route.component params={router.route.params} />{/if}
          {#snippet failed(error, reset)}
            <EmptyState icon={CircleAlert} title={t('common.screenFailed')} text={errorText(error)}>
              <Button onclick={reset}>{t('common.tryAgain')}</Button>
            </EmptyState>
          {/snippet}
        </svelte:boundary>
      {/key}
    </div>
  </main>
</div>
<Overlays />
<QuitQuestion />

<style>
  .app {
    display: flex;
    height: 100%;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .screen {
    position: relative;
    flex: 1;
    min-height: 0;
    container: screen / size;
  }

  @media (max-width: 640px) {
    .app {
      flex-direction: column;
    }
  }
</style>
