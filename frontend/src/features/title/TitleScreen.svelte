<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import Cpu from '@lucide/svelte/icons/cpu';
  import User from '@lucide/svelte/icons/user';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { navigate } from '../../app/router.svelte';
  import { session } from '../../bridge/session.svelte';
  import OpponentChoice from '../../shared/OpponentChoice.svelte';
  import SideChoice from '../../shared/SideChoice.svelte';
  import { newGame } from '../../shared/startGame';
  import { t } from '../../text/catalogue';
  import { personName } from '../../text/players';
  import Button from '../../ui/Button.svelte';
  import IconTile from '../../ui/IconTile.svelte';
  import Page from '../../ui/Page.svelte';
  import ContinueCard from './ContinueCard.svelte';
  import MoreOptions from './MoreOptions.svelte';
  import PeopleDialog from './PeopleDialog.svelte';
  import Seats from './Seats.svelte';

  let computer = $state({ ...session.snapshot.computerOptions });
  let together = $state({ ...session.snapshot.togetherOptions });
  const valid = $state({ computer: true, together: true });
  let choosingPerson = $state(false);

  // Each person has their own last choices.
  const { household } = $derived(session);
  $effect.pre(() => {
    void household;
    const { computerOptions, togetherOptions } = untrack(() => session.snapshot);
    [computer, together] = [{ ...computerOptions }, { ...togetherOptions }];
  });
</script>

<Page title={t('common.appName')} subtitle={t('home.tagline')}>
  {#snippet actions()}
    <Button variant="soft" icon={CalendarCheck} onclick={() => navigate('practice', { today: true })}>
      {t('practice.today.fromHome')}
    </Button>
    <Button icon={User} aria-haspopup="dialog" data-testid="person" onclick={() => (choosingPerson = true)}>
      <span class="sr-only">{t('people.title')}</span><span class="person truncate">
        {personName(session.person)}
      </span>
    </Button>
  {/snippet}
  <div class="columns">
    <div class="modes">
      <div class="card mode" data-mode="computer">
        <div class="heading">
          <IconTile icon={Cpu} />
          <h2>{t('home.computer')}</h2>
        </div>
        <OpponentChoice bind:options={computer} />
        <SideChoice bind:side={computer.side} />
        {#key household}<MoreOptions bind:options={computer} bind:valid={valid.computer} />{/key}
        <Button
          variant="primary"
          size="large"
          class="begin"
          disabled={!valid.computer}
          onclick={() => newGame({ ...computer })}
        >
          {t('home.start')}
        </Button>
      </div>

      <div class="card mode together" data-mode="together">
        <h2>
          <button class="heading" disabled={!valid.together} onclick={() => newGame({ ...together })}>
            <IconTile icon={Users} />
            <span class="grow name">
              <span>{t('home.together')}</span><span class="muted">{t('home.togetherHint')}</span>
            </span>
            <span class="row start">{t('home.startTogether')}<ArrowRight /></span>
          </button>
        </h2>
        {#if household.people.length > 1}<Seats bind:options={together} />{/if}
        {#key household}<MoreOptions bind:options={together} bind:valid={valid.together} />{/key}
      </div>
    </div>
    <ContinueCard />
  </div>
</Page>
{#if choosingPerson}<PeopleDialog onClose={() => (choosingPerson = false)} />{/if}

<style>
  .columns {
    --pad: clamp(var(--space-4), 2.6vh, var(--space-6));
    display: grid;
    grid-template-columns: minmax(0, 11fr) minmax(0, 14fr);
    gap: var(--space-4);
  }
  .person {
    max-width: 10rem;
  }
  .modes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }
  .mode {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: clamp(var(--space-3), 2vh, var(--space-6));
    padding: var(--pad);
  }
  .together {
    gap: var(--space-2);
    padding-bottom: var(--space-3);
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.875rem;
    width: 100%;
    border-radius: var(--radius-md);
    text-align: left;
  }
  .heading h2 {
    flex: 1;
  }
  .name {
    display: grid;
    min-width: min-content;
  }
  .name .muted {
    font-weight: var(--weight-regular);
  }
  .start {
    margin-left: auto;
    height: var(--control);
    padding: 0 var(--space-4);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    font-size: var(--text-md);
  }
  button:hover:enabled .start {
    background: var(--line);
  }

  @container screen (max-width: 50rem) {
    .columns {
      --pad: var(--space-4);
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-3);
    }
    .together {
      order: -1;
    }
    /* The card is taller than the window, and its button must not have to be looked for. */
    .mode > :global(.begin:enabled) {
      position: sticky;
      bottom: var(--space-2);
      box-shadow: 0 0 0 var(--space-2) var(--surface);
    }
    .mode :global(*) {
      scroll-margin-bottom: 4rem;
    }
  }
</style>
