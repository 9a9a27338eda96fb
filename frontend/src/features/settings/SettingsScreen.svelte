<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { beforeQuit } from '../../app/beforeQuit';
  import { changeSettings, eraseData } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import { confirm, toast } from '../../ui/overlays.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import BackupCard from './BackupCard.svelte';
  import BoardColors from './BoardColors.svelte';
  import EnginesCard from './EnginesCard.svelte';
  import LanguageChoice from './LanguageChoice.svelte';

  type Switch =
    | 'coordinates'
    | 'sounds'
    | 'figurines'
    | 'dotsComputer'
    | 'coach'
    | 'premoves'
    | 'dotsTogether'
    | 'drawOffers'
    | 'backgroundReview';

  const MAX_NAME_LENGTH = 40;
  const themes = $derived([
    { value: 'system', label: t('settings.themes.system'), icon: Monitor },
    { value: 'light', label: t('settings.themes.light'), icon: Sun },
    { value: 'dark', label: t('settings.themes.dark'), icon: Moon },
  ] as const);

  const { settings } = $derived(session);
  // Kept apart from the settings, since Go trims a name while it is still being typed.
  let names = $state(savedNames());

  let nameSaved: Promise<unknown> | undefined;
  onMount(() => beforeQuit(() => nameSaved));

  function savedNames(): { whiteName: string; blackName: string } {
    return { whiteName: session.settings.whiteName, blackName: session.settings.blackName };
  }

  async function erase(): Promise<void> {
    if (
      !(await confirm({
        title: t('settings.eraseQuestion.title'),
        body: t('settings.eraseQuestion.body'),
        action: t('settings.eraseQuestion.action'),
        danger: true,
      }))
    )
      return;
    await eraseData();
    names = savedNames();
    toast(t('settings.erased'));
  }
</script>

{#snippet toggle(name: Switch)}
  <div data-setting={name}>
    <Toggle
      label={t(`settings.switches.${name}.label`)}
      hint={t(`settings.switches.${name}.hint`)}
      checked={settings[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  </div>
{/snippet}

{#snippet nameBox(name: keyof typeof names, placeholder: string)}
  <label data-setting={name}>
    {t(`settings.names.${name}`)}
    <input
      class="input"
      maxlength={MAX_NAME_LENGTH}
      spellcheck="false"
      {placeholder}
      bind:value={names[name]}
      oninput={({ currentTarget }) => (nameSaved = changeSettings({ [name]: currentTarget.value }))}
    />
  </label>
{/snippet}

<Page title={t('common.screens.settings')} width="58rem">
  <div class="columns">
    <div class="column">
      <section class="card">
        <h2>{t('settings.look')}</h2>
        <LanguageChoice />
        <Segmented
          label={t('settings.theme')}
          options={themes}
          value={settings.theme}
          onChange={(theme) => changeSettings({ theme })}
        />
        <BoardColors
          value={settings.boardColors}
          onChange={(boardColors) => changeSettings({ boardColors })}
        />
        {@render toggle('coordinates')}
        {@render toggle('figurines')}
        {@render toggle('sounds')}
      </section>
      <section class="card">
        <h2>{t('settings.computer')}</h2>
        {@render toggle('coach')}
        {@render toggle('dotsComputer')}
        {@render toggle('premoves')}
      </section>
      <section class="card"><EnginesCard /></section>
    </div>
    <div class="column">
      <section class="card">
        <h2>{t('settings.together')}</h2>
        <div class="names">
          {@render nameBox('whiteName', t('chess.sides.white'))}
          {@render nameBox('blackName', t('chess.sides.black'))}
        </div>
        {@render toggle('dotsTogether')}
        {@render toggle('drawOffers')}
      </section>
      <section class="card"><BackupCard /></section>
      <section class="card">
        <h2>{t('settings.data')}</h2>
        {@render toggle('backgroundReview')}
        <p class="muted">
          <Sentence id="settings.dataFolder">
            <span class="selectable path">{session.about.folder}</span>
          </Sentence>
        </p>
        <div class="row flows">
          <span class="muted grow">{t('settings.version', { version: session.about.version })}</span>
          <Button variant="danger" icon={Trash} onclick={erase}>{t('settings.erase')}</Button>
        </div>
      </section>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-4);
  }
  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  section {
    align-content: start;
    padding: var(--space-5);
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: var(--weight-medium);
  }
  input {
    font-weight: var(--weight-regular);
  }
  .path {
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
