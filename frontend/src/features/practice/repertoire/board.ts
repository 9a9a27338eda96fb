// The ways from the repertoire to the analysis board.
import { navigate } from '../../../app/router.svelte';
import type { Color } from '../../../bridge/types';

export function openOnBoard(
  side: Color,
  source: { fen: string; moves?: string } | { pgn: string },
): Promise<void> {
  return navigate('analysis', { ...source, repertoire: side, from: 'practice' });
}
