-- The fingerprints that a game had before its details were edited, by which an import still knows it.
CREATE TABLE former_fingerprints (
    game_id     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (game_id, fingerprint)
) WITHOUT ROWID;

CREATE INDEX former_fingerprints_by_value ON former_fingerprints (fingerprint);
