import type { Warning } from '../bridge/types';

export function warningText({ code, path, detail }: Warning): { title: string; body: string } {
  const cause = detail ? ` (${detail})` : '';
  const log = path ? ` The details are in ${path}` : '';
  switch (code) {
    case 'save-failed':
      return {
        title: 'Saving failed.',
        body: `Tabiya cannot write to ${path}${cause}. Play on: it keeps trying, and will catch up if it can before you close it.`,
      };
    case 'set-aside':
      return {
        title: 'Your saved data was damaged.',
        body: `Tabiya has started afresh, and kept the damaged file as ${path}`,
      };
    case 'newer-data':
      return {
        title: 'Nothing is being saved.',
        body: `A newer Tabiya wrote ${path}, so this one leaves it untouched. Update Tabiya to see your games.`,
      };
    case 'folder-in-use':
      return {
        title: 'Nothing is being saved.',
        body: `Another Tabiya is using ${path}. Play in that window, or close both and start again.`,
      };
    case 'search-failed':
      return { title: 'The computer could not finish thinking.', body: `The game goes on.${log}` };
    case 'fault':
      return { title: 'Something went wrong.', body: `You can play on.${log}` };
  }
}
