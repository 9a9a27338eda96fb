const GAME_TAG = /\[\s*(Event|Site|Date|Round|White|Black|Result)\s*["“”]/;
const FEN = /[\dpnbrqk]+(\/[\dpnbrqk]+){4,}/i;
const TAGS_AND_COMMENTS = /\[[^[\]\n]*\]|\{[^{}]*\}/g;
const NUMBERED_MOVE = /^\s*\d+(\s*[.…][.…\s]*|\s+)([KQRBN♔-♟]?[a-h]?[1-8]?x?[a-h][1-8]|[O0]-[O0])(?!\w*\/)/;
const BARE_MOVES = /^\s*(N?[a-h][34]\s+N?[a-h][56])\s/;

/** Whether pasted text is meant as a game. A FEN, even in its tag, is a position unless moves follow. */
export function looksLikePGN(text: string): boolean {
  const head = text.slice(0, 10_000);
  const moves = head.replace(TAGS_AND_COMMENTS, ' ');
  return GAME_TAG.test(head) || NUMBERED_MOVE.test(moves) || BARE_MOVES.test(moves);
}

export function looksLikeFEN(text: string): boolean {
  return FEN.test(text.slice(0, 10_000));
}
