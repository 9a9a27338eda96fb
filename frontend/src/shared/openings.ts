export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Those for which moves are estimated. The model tells no ratings apart beyond these. */
export const RATINGS = [1000, 1200, 1400, 1600, 1800, 2000, 2200];
