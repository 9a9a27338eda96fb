-- The library. The PGN is the game; the other columns are for searching.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    source      TEXT NOT NULL,              -- played, imported or analysis
    fingerprint BLOB NOT NULL DEFAULT x'',  -- not unique: the same game can be played twice
    white       TEXT NOT NULL,
    black       TEXT NOT NULL,
    result      TEXT NOT NULL,
    date        TEXT NOT NULL,              -- as in PGN: 2026.12.25
    event       TEXT NOT NULL DEFAULT '',
    eco         TEXT NOT NULL DEFAULT '',
    opening     TEXT NOT NULL DEFAULT '',
    plies       INTEGER NOT NULL,
    added_at    INTEGER NOT NULL,           -- Unix seconds
    deleted_at  INTEGER,                    -- set while a deletion can be undone
    pgn         TEXT NOT NULL
);

CREATE INDEX games_by_fingerprint ON games (fingerprint);
