/** The ids that the page may name. Messages of other areas reach it only from Go. */
export type Id =
  | keyof typeof import('@messages/en/analysis.json')
  | keyof typeof import('@messages/en/backup.json')
  | keyof typeof import('@messages/en/board.json')
  | keyof typeof import('@messages/en/chess.json')
  | keyof typeof import('@messages/en/common.json')
  | keyof typeof import('@messages/en/editor.json')
  | keyof typeof import('@messages/en/explorer.json')
  | keyof typeof import('@messages/en/games.json')
  | keyof typeof import('@messages/en/help.json')
  | keyof typeof import('@messages/en/home.json')
  | keyof typeof import('@messages/en/people.json')
  | keyof typeof import('@messages/en/play.json')
  | keyof typeof import('@messages/en/player.json')
  | keyof typeof import('@messages/en/practice.json')
  | keyof typeof import('@messages/en/result.json')
  | keyof typeof import('@messages/en/settings.json');
