<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../text/catalogue';
  import logo from './icon.svg';
  import { navigate, router } from './router.svelte';

  const entries = router.screens.map(({ id, rail }) => ({ id, ...rail })).sort((a, b) => a.order - b.order);
  const firstAtFoot = entries.find((entry) => entry.atFoot);
  // Only the bar hides names. Down the rail a tooltip would repeat one, and cover the next icon.
  const isBar = new MediaQuery('(max-width: 640px)');
  const shown = $derived(router.route?.screen.id);
</script>

<nav aria-label={t('common.navigation')}>
  <img src={logo} alt="" />
  {#each entries as entry (entry.id)}
    <button
      class={{ foot: entry === firstAtFoot }}
      aria-current={entry.id === shown ? 'page' : undefined}
      data-screen={entry.id}
      title={isBar.current && entry.id !== shown ? t(entry.name) : undefined}
      onclick={() => entry.id !== shown && navigate(entry.id)}
    >
      <span class="glyph"><entry.icon strokeWidth={1.75} /></span>
      <span class="name">{t(entry.name)}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: clamp(2px, 1.75vh, 0.875rem);
    width: min-content;
    min-width: var(--rail);
    padding: var(--space-5) var(--space-1) var(--space-4);
    overflow: hidden auto;
    background: var(--bg-rail);
  }
  img {
    width: 2.25rem;
    margin-bottom: var(--space-3);
  }
  button {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.1875rem;
    width: 100%;
    border-radius: var(--radius-md);
    outline-offset: 0;
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  .foot {
    margin-top: auto;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2rem;
    border-radius: var(--radius-md);
    font-size: 1.0625rem;
  }
  button:hover,
  button[aria-current] {
    color: var(--text);
  }
  [aria-current] .glyph {
    background: var(--rail-current);
    box-shadow: var(--shadow-card);
    color: var(--accent);
  }

  @media (max-height: 520px) {
    img {
      display: none;
    }
  }

  /* In a narrow window the rail is a bar, and only the current screen is named. */
  @media (max-width: 640px) {
    nav {
      flex-direction: row;
      gap: 0;
      width: auto;
      padding: var(--space-1) var(--space-2);
    }
    img {
      display: none;
    }
    button {
      display: flex;
      align-items: center;
      gap: 0;
      width: auto;
      font-size: var(--text-sm);
    }
    .foot {
      margin: 0 0 0 auto;
    }
    .glyph {
      height: 2.25rem;
    }
    button:not([aria-current]) {
      flex: 0 1 2.75rem;
      min-width: 0;
    }
    button:not([aria-current]) .glyph {
      flex: 1;
      width: auto;
    }
    button[aria-current] {
      flex: none;
      padding-right: var(--space-3);
      background: var(--rail-current);
      box-shadow: var(--shadow-card);
    }
    [aria-current] .glyph {
      width: 2.25rem;
      background: none;
      box-shadow: none;
    }
    button:not([aria-current]) .name {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
