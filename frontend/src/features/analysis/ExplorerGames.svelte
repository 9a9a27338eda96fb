<script lang="ts">
  import { navigate } from '../../app/router.svelte';
  import { analysis } from '../../bridge/analysis';
  import type { GamePlayer } from '../../bridge/games';
  import { gameList } from '../../shared/gameList.svelte';
  import { t } from '../../text/catalogue';
  import { dayText } from '../../text/dates';
  import Button from '../../ui/Button.svelte';
  import { reportOpening } from './actions';
  import type { Answer } from './explorer.svelte';
  import type { Study } from './study.svelte';

  let { study, answer }: { study: Study; answer: Answer } = $props();

  const player = ({ name, rating }: GamePlayer): string =>
    t('explorer.player', { name: name || t('games.unknownPlayer'), rating });

  async function open(gameId: number): Promise<void> {
    gameList.end();
    reportOpening(await study.run(analysis.open({ gameId, at: answer.fen })));
  }

  function list(): void {
    const { mine, collection } = answer.choices;
    void navigate('games', { query: { position: answer.fen, mine: mine !== '', colour: mine, collection } });
  }
</script>

<div class="row flows head">
  <h3 class="grow">{t('explorer.games', { count: answer.total.games })}</h3>
  <Button size="small" variant="ghost" onclick={list}>{t('explorer.list')}</Button>
</div>
<ul>
  {#each answer.games as { id, white, black, result, day } (id)}
    <li data-subject={id}>
      <button
        class="row"
        title={t('explorer.openGame')}
        aria-current={id === study.game.id || undefined}
        data-testid="explored-game"
        onclick={() => open(id)}
      >
        <span class="grow players">
          <span class="truncate">{player(white)}</span>
          <span class="truncate">{player(black)}</span>
        </span>
        <span class="facts numeric">
          <b>{t(`chess.scores.${result}`)}</b>
          <span class="muted">{dayText(day)}</span>
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  .head {
    min-height: 2.25rem;
    padding: 0 var(--space-2) 0 var(--space-3);
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: var(--text-sm);
  }
  ul {
    padding: 0 0 var(--space-1);
    list-style: none;
  }
  li button {
    width: 100%;
    padding: var(--space-1) var(--space-3);
    line-height: var(--leading-tight);
    text-align: start;
    outline-offset: -2px;
  }
  li button:hover {
    background: var(--surface-raised);
  }
  li button[aria-current] {
    background: var(--accent-soft);
  }
  .players,
  .facts {
    display: grid;
  }
  .facts {
    flex: none;
    text-align: end;
  }
</style>
