/** What each layout needs beside the board, in rem. */
const BESIDE = { across: 22.5, down: 2 };
const STACKED = { across: 1, down: 15.5 };

/** Stacking puts the move list in a drawer, so it must gain more than a sliver. */
const WORTHWHILE_GAIN = 1.1;

/** Whether the board is clearly larger with the cards above and below it than with a panel at its side. */
export function isStacked(width: number, height: number, rem: number): boolean {
  const board = ({ across, down }: typeof BESIDE): number =>
    Math.min(width - across * rem, height - down * rem);
  return board(STACKED) > WORTHWHILE_GAIN * board(BESIDE);
}
