<!-- @component Who is credited with each side of a game for two. -->
<script lang="ts">
  import { session } from '../../bridge/session.svelte';
  import type { Color, Options } from '../../bridge/types';
  import { t } from '../../text/catalogue';
  import { personName } from '../../text/players';

  /** Go's numbers for the person whose board this is, and for somebody with no place in the app. */
  const HOST = 0;
  const GUEST = -1;

  let { options = $bindable() }: { options: Options } = $props();
  const { current, people } = $derived(session.household);

  function seated(side: Color): number {
    const id = options[side] === HOST ? current : options[side];
    return people.some((person) => person.id === id) ? id : GUEST;
  }

  // Choosing the other side's person has the two change places.
  function seat(side: Color, id: number): void {
    const other = side === 'white' ? 'black' : 'white';
    options[other] = id === seated(other) && id !== GUEST ? seated(side) : seated(other);
    options[side] = id;
  }
</script>

<div data-testid="seats">
  {#each ['white', 'black'] as const as side (side)}
    <label class="row flows">
      {t(`chess.sides.${side}`)}
      <span class="grow" data-room={t('people.guest')}>
        <select class="input" data-seat={side} bind:value={() => seated(side), (id) => seat(side, id)}>
          {#each people as person (person.id)}<option value={person.id}>{personName(person)}</option>{/each}
          <option value={GUEST}>{t('people.guest')}</option>
        </select>
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
  label > span.grow {
    flex-basis: 0;
  }
</style>
