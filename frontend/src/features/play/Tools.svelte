<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import List from '@lucide/svelte/icons/list';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCwSquare from '@lucide/svelte/icons/rotate-cw-square';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { session } from '../../bridge/session.svelte';
  import { newUsualGame } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import type { Icon } from '../../ui/icon';
  import { announce } from '../../ui/overlays.svelte';
  import * as actions from './actions';
  import { view } from './view.svelte';

  interface Props {
    /** Puts each label beside its icon, for a low strip. */
    inline?: boolean;
    /** Given where the move list is in a drawer. */
    drawer?: { open: boolean; toggle: () => void };
  }

  let { inline = false, drawer }: Props = $props();

  const RESIGN_MILLIS = 2500;
  const { game } = $derived(session);
  /** Who is about to resign what. With two players a move hands the button to the other side. */
  const resigner = $derived(`${game.serial} ${game.you || game.board.turn}`);
  let armedFor = $state<string>();
  const armed = $derived(armedFor === resigner && !game.outcome);
  let disarming: ReturnType<typeof setTimeout>;

  function resign(): void {
    clearTimeout(disarming);
    if (armed) {
      armedFor = undefined;
      actions.resign();
      return;
    }
    armedFor = resigner;
    disarming = setTimeout(() => (armedFor = undefined), RESIGN_MILLIS);
    announce(t('play.reallyResign'));
  }
</script>

{#snippet tool(Glyph: Icon, label: string, attributes: HTMLButtonAttributes, other?: string)}
  <button {...attributes}><Glyph strokeWidth={1.75} /><span data-other={other}>{label}</span></button>
{/snippet}

{#snippet newGameTool()}{@render tool(Plus, t('play.newGame'), { onclick: newUsualGame })}{/snippet}
{#snippet flipTool()}{@render tool(ArrowUpDown, t('play.flip'), { onclick: () => view.flip() })}{/snippet}
{#snippet resignTool()}
  {@render tool(
    Flag,
    armed ? t('play.reallyResign') : t('play.resign'),
    {
      class: ['resign', { armed }],
      disabled: !!game.outcome,
      onclick: resign,
    },
    armed ? t('play.resign') : t('play.reallyResign'),
  )}
{/snippet}

<div class={['card tools', { inline }]} role="group" aria-label={t('play.tools')} data-testid="tools">
  {@render tool(Undo, t('play.undo'), { disabled: !game.canUndo, onclick: actions.undo })}
  {#if game.you}
    {@render tool(Lightbulb, t('play.hint'), {
      disabled: !!game.outcome,
      title: t('play.withKey', { action: t('play.hint'), key: '?' }),
      'aria-keyshortcuts': '?',
      onclick: actions.hint,
    })}
    {@render flipTool()}
    {@render resignTool()}
    {@render newGameTool()}
  {:else}
    {@render newGameTool()}
    {@render resignTool()}
    {@render tool(RotateCwSquare, t('play.faceToFace'), {
      'aria-pressed': view.faceToFace,
      onclick: actions.toggleFaceToFace,
    })}
    {@render flipTool()}
    {#if session.settings.drawOffers}
      {@render tool(Handshake, t('play.draw'), { disabled: !game.canAgreeDraw, onclick: actions.agreeDraw })}
    {/if}
  {/if}
  {#if drawer}{@render tool(List, t('play.moves'), {
      'aria-expanded': drawer.open,
      onclick: drawer.toggle,
    })}{/if}
</div>

<style>
  .tools {
    display: flex;
    flex: none;
    column-gap: var(--space-1);
    min-height: var(--tools-height);
    padding: 0.1875rem;
  }
  button {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.125rem;
    border-radius: 0.5625rem;
    outline-offset: -2px;
    font-size: var(--text-lg);
  }
  span {
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
    line-height: 1.25;
  }
  button:hover:enabled {
    background: var(--surface-raised);
  }
  button:is([aria-pressed='true'], [aria-expanded='true']):enabled {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px currentColor;
    color: var(--accent);
  }
  button:is([aria-pressed='true'], [aria-expanded='true'], .armed) span {
    color: inherit;
  }
  /* The button keeps its width as it asks, so that the second press lands where the first did. */
  .resign {
    flex-shrink: 0;
    width: min-content;
    min-width: 2.875rem;
  }
  .resign span::after {
    display: block;
    height: 0;
    overflow: hidden;
    visibility: hidden;
    content: attr(data-other);
  }
  button.armed:enabled {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .armed :global(svg) {
    display: none;
  }
  .inline {
    flex-wrap: wrap;
    column-gap: 0;
  }
  .inline button {
    min-height: 1.75rem;
    flex-direction: row;
    gap: 0.375rem;
    font-size: var(--text-md);
  }
  .inline .resign {
    min-width: 4.5rem;
  }
</style>
