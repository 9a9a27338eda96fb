-- The game on each mode's board, as JSON with its moves in UCI notation.
CREATE TABLE live_games (
    key      TEXT PRIMARY KEY,
    saved_at INTEGER NOT NULL,  -- Unix milliseconds
    state    TEXT NOT NULL
);

-- One row for each game that was finished or abandoned here. The record is
-- summed from these rows, and the key keeps a game from counting twice.
CREATE TABLE played_games (
    id         INTEGER PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    game_id    INTEGER REFERENCES games (id) ON DELETE SET NULL,
    user_color TEXT NOT NULL,     -- white or black; empty with two players
    level      INTEGER NOT NULL,  -- 0 unless the opponent was a level
    rating     INTEGER NOT NULL,  -- 0 unless the opponent was human-like
    outcome    TEXT NOT NULL,     -- win, loss, draw or abandoned; White's with two players
    counted    INTEGER NOT NULL,  -- whether it is part of the record
    ended_at   INTEGER NOT NULL   -- Unix seconds
);

CREATE INDEX played_games_by_game ON played_games (game_id);
