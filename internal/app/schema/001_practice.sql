-- The names under which the user plays in imported games.
CREATE TABLE own_names (
    name TEXT PRIMARY KEY COLLATE NOCASE
) WITHOUT ROWID;

-- The sides that the user played. A game for two players has a row for each.
CREATE TABLE own_sides (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    color   TEXT NOT NULL,     -- white or black
    shared  INTEGER NOT NULL,  -- whether the other side is the user's too
    PRIMARY KEY (game_id, color)
) WITHOUT ROWID;

-- The sides whose review has been searched for drills.
CREATE TABLE drilled_sides (
    game_id INTEGER NOT NULL REFERENCES reviews (game_id) ON DELETE CASCADE,
    color   TEXT NOT NULL,
    PRIMARY KEY (game_id, color)
) WITHOUT ROWID;

-- A mistake to practise, and its schedule.
CREATE TABLE drills (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    color    TEXT NOT NULL,
    mistake  TEXT NOT NULL,               -- the position and the move played
    motif    TEXT NOT NULL,
    streak   INTEGER NOT NULL DEFAULT 0,  -- times solved first try since the last miss
    due      TEXT NOT NULL DEFAULT '',    -- a local date, 2026-12-25; empty until first tried
    tried_at INTEGER NOT NULL DEFAULT 0,  -- Unix seconds
    drill    TEXT NOT NULL,               -- JSON
    UNIQUE (game_id, color, mistake)
);

-- The user's sides of the games in the library, and their drills.
CREATE VIEW own_games AS
SELECT game_id, color, shared, day, date, result, iif(color = 'white', black, white) AS opponent
FROM own_sides CROSS JOIN games ON games.id = game_id WHERE deleted_at IS NULL;

CREATE VIEW own_drills AS
SELECT drills.*, opponent, date FROM drills CROSS JOIN own_games USING (game_id, color);

-- Imported puzzles. The first move is the opponent's.
CREATE TABLE puzzles (
    id       INTEGER PRIMARY KEY,
    fen      TEXT NOT NULL,
    moves    TEXT NOT NULL,
    rating   INTEGER NOT NULL,
    themes   TEXT NOT NULL,               -- each with a space on both sides
    solved   INTEGER NOT NULL DEFAULT 0,  -- whether the last attempt was right first try
    tried_at INTEGER NOT NULL DEFAULT 0,  -- Unix seconds
    UNIQUE (fen, moves)
);

CREATE INDEX puzzles_by_rating ON puzzles (rating, tried_at, themes);
CREATE INDEX puzzles_tried ON puzzles (solved, tried_at) WHERE tried_at > 0;

-- How many puzzles have each theme. The empty name counts them all.
CREATE TABLE puzzle_themes (
    name    TEXT PRIMARY KEY,
    puzzles INTEGER NOT NULL
) WITHOUT ROWID;
