/** The ids that the page may name. Messages of other areas reach it only from Go. */
export type Id =
  | keyof typeof import('@messages/en/chess.json')
  | keyof typeof import('@messages/en/common.json')
  | keyof typeof import('@messages/en/games.json')
  | keyof typeof import('@messages/en/home.json');
