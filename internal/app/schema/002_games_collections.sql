-- Named groups of games, which everybody shares.
CREATE TABLE collections (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    file       TEXT NOT NULL DEFAULT '',    -- the name that an imported file gave it
    deleted_at INTEGER,                     -- set while it is in the bin
    took_games INTEGER NOT NULL DEFAULT 0,  -- whether its games went to the bin with it
    -- Tells the same collection in a backup, whatever it is called there.
    identity   TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16))))
);

-- A game may be in several collections, and keeps its places while it is in the bin.
CREATE TABLE collection_games (
    collection_id INTEGER NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    game_id       INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (collection_id, game_id)
) WITHOUT ROWID;

CREATE INDEX collection_games_by_game ON collection_games (game_id);
