import Library from '@lucide/svelte/icons/library';
import { onMenu } from '../../app/menu';
import { navigate, router, type Screen } from '../../app/router.svelte';
import { library, onImport, type GameQuery } from '../../bridge/games';
import { onReopened } from '../../bridge/runtime';
import { gameList } from '../../shared/gameList.svelte';
import { t } from '../../text/catalogue';
import { toast } from '../../ui/overlays.svelte';
import { deletions } from './deletions.svelte';
import { imports } from './imports.svelte';
import { news } from './news.svelte';
import { looksLikeFEN, looksLikePGN } from './pasted';
import { search, type GameGroup } from './search.svelte';

const isShown = (): boolean => router.route?.screen.id === 'games';

function start(): void {
  onMenu({ import: library.chooseFiles });
  onImport((status) => {
    const hasNewQuestion = status.question && status.question.number !== imports.status?.question?.number;
    const begun = imports.accept(status);
    if (begun) {
      news.reset();
      search.showLastAdded();
    }
    if (status === imports.status && status.state !== 'running') void news.follow(status.newGames);
    if (isShown()) return;
    if (begun) void navigate('games');
    else if (hasNewQuestion)
      toast(t('games.encoding.waiting', { file: status.file }), {
        action: { label: t('games.encoding.choose'), run: () => void navigate('games') },
      });
  });
  onReopened(() => {
    for (const state of [deletions, imports, news, search]) state.reset();
    gameList.end();
  });
}

function paste(text: string): boolean {
  // On this screen any text is meant as a game, and the import says what is wrong with it.
  const taken = looksLikePGN(text) || (isShown() && text.trim() !== '' && !looksLikeFEN(text));
  if (taken) void library.importText(text);
  return taken;
}

export default {
  id: 'games',
  rail: { name: 'games.title', icon: Library, order: 30 },
  load: () => import('./GamesScreen.svelte'),
  start,
  paste,
} satisfies Screen<{ group?: GameGroup; query?: Partial<GameQuery> }>;
