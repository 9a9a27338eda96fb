-- A person's repertoire for one side is these chapters, in the order of their ids.
CREATE TABLE repertoire_chapters (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    side   TEXT NOT NULL,
    pgn    TEXT NOT NULL
);
CREATE INDEX repertoire_chapters_by_owner ON repertoire_chapters (person, side);

-- The latest changes to a repertoire, which can be undone.
CREATE TABLE repertoire_changes (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    side   TEXT NOT NULL,
    kind   TEXT NOT NULL,  -- addition, import, removal or restore
    former TEXT NOT NULL   -- JSON: by its id, the PGN that each changed chapter had, or "" for a new one
);

-- The games in which a person's slip from their repertoire has been counted as a missed attempt.
CREATE TABLE counted_slips (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    person  INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    PRIMARY KEY (game_id, person)
) WITHOUT ROWID;
