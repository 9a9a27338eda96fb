-- The review of a game's main line. It goes when that line changes.
CREATE TABLE reviews (
    game_id        INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    line           TEXT NOT NULL,     -- a digest of the start position and the moves
    white_accuracy INTEGER,           -- NULL for a side that made no move
    black_accuracy INTEGER,
    reviewed_at    INTEGER NOT NULL,  -- Unix seconds
    review         TEXT NOT NULL      -- JSON
);
