-- The library's catalogue. The columns after deleted_at come from the game's PGN.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    source       TEXT NOT NULL,               -- played, imported or analysis
    added_at     INTEGER NOT NULL,            -- Unix seconds
    deleted_at   INTEGER,                     -- set while a deletion can be undone
    fingerprint  INTEGER NOT NULL DEFAULT 0,  -- not unique: the same game can be played twice
    day          INTEGER NOT NULL DEFAULT 0,  -- 20261225, with zeros for what is not known
    result       TEXT NOT NULL,
    white_key    TEXT NOT NULL DEFAULT '',    -- the keys are folded for searching
    black_key    TEXT NOT NULL DEFAULT '',
    opening_key  TEXT NOT NULL DEFAULT '',
    eco          TEXT NOT NULL DEFAULT '',
    opening      TEXT NOT NULL DEFAULT '',
    setup        TEXT NOT NULL DEFAULT '',    -- empty, position or chess960
    white        TEXT NOT NULL,
    black        TEXT NOT NULL,
    white_rating INTEGER NOT NULL DEFAULT 0,
    black_rating INTEGER NOT NULL DEFAULT 0,
    date         TEXT NOT NULL,               -- as in PGN: 2026.12.25
    event        TEXT NOT NULL DEFAULT '',
    plies        INTEGER NOT NULL
);

CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_deleted ON games (deleted_at) WHERE deleted_at IS NOT NULL;

-- The games themselves, apart from the catalogue so that a search does not read them.
CREATE TABLE game_texts (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    pgn     TEXT NOT NULL
);
