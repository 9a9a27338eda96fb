<script lang="ts">
  import { changeSettings, languages } from '../../bridge/play';
  import { session } from '../../bridge/session.svelte';
  import { t } from '../../text/catalogue';
  import Field from '../../ui/Field.svelte';

  let known = $state.raw<{ code: string; name: string }[]>([]);
  void languages().then((all) => (known = all));

  const chosen = $derived(known.find(({ code }) => code === session.settings.language)?.code ?? '');
</script>

<Field label={t('settings.language')}>
  <select
    class="input"
    data-setting="language"
    bind:value={() => chosen, (language) => changeSettings({ language })}
  >
    <option value="">{t('settings.systemLanguage')}</option>
    {#each known as { code, name } (code)}<option value={code} lang={code}>{name}</option>{/each}
  </select>
</Field>
