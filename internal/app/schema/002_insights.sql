-- What Insights has read from one side of a game and its review. It is worked out again if it is missing.
CREATE TABLE insight_facts (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side    TEXT NOT NULL,
    stamp   TEXT NOT NULL,  -- names the state of the game and of its review
    facts   TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game_id, side)
) WITHOUT ROWID;
