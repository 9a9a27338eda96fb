-- An exercise's identity, which outlives its review or its puzzle file.
CREATE TABLE exercises (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    source   TEXT NOT NULL,     -- drill, puzzle, own, repertoire or course
    game_id  INTEGER REFERENCES games (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- its key
    moves    TEXT NOT NULL      -- a drill's mistake, all the moves of a puzzle, the solution that came with one's own, or the name of a part of the course
);
CREATE UNIQUE INDEX exercises_by_identity ON exercises (source, coalesce(game_id, 0), position, moves);
CREATE INDEX exercises_by_game ON exercises (game_id);

-- The log from which each person's schedules and rating follow, in the order of time and never of ids.
CREATE TABLE attempts (
    id       INTEGER PRIMARY KEY,
    person   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    exercise INTEGER NOT NULL REFERENCES exercises (id) ON DELETE CASCADE,
    at       INTEGER NOT NULL,  -- Unix seconds
    day      TEXT NOT NULL,     -- the local date, 2026-12-25
    grade    TEXT NOT NULL,     -- clean, hinted or missed
    -- Format 1 kept no log, so its last attempt at a drill comes with the schedule that it left.
    streak   INTEGER NOT NULL DEFAULT 0,
    due      TEXT NOT NULL DEFAULT '',
    rating   INTEGER NOT NULL DEFAULT 0  -- a puzzle's, when it was tried
);
CREATE UNIQUE INDEX attempts_by_exercise ON attempts (exercise, person, at, grade);

-- A person's exercises that need no game: mistakes that the coach caught, and their own positions.
-- A row never changes, so of two with one key either will do.
CREATE TABLE kept_exercises (
    exercise INTEGER NOT NULL REFERENCES exercises (id) ON DELETE CASCADE,
    person   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    at       INTEGER NOT NULL,  -- Unix seconds
    content  TEXT NOT NULL,     -- JSON
    PRIMARY KEY (exercise, person)
);

-- A person's last word on whether an exercise is retired. Of two with one key the later holds.
CREATE TABLE retirements (
    exercise INTEGER NOT NULL REFERENCES exercises (id) ON DELETE CASCADE,
    person   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    at       INTEGER NOT NULL,  -- Unix seconds
    retired  INTEGER NOT NULL,  -- 0 once it is brought back
    PRIMARY KEY (exercise, person)
) WITHOUT ROWID;

-- The mistakes that exercises were made from.
ALTER TABLE drills RENAME TO old_drills;
CREATE TABLE drills (
    exercise INTEGER PRIMARY KEY REFERENCES exercises (id) ON DELETE CASCADE,
    side     TEXT NOT NULL,
    motif    TEXT NOT NULL,
    drill    TEXT NOT NULL  -- JSON
);

-- The review, by its line and method, in which a side was last searched for drills.
ALTER TABLE drilled_sides RENAME TO old_drilled_sides;
CREATE TABLE drilled_sides (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side    TEXT NOT NULL,
    line    TEXT NOT NULL,
    method  INTEGER NOT NULL,
    PRIMARY KEY (game_id, side)
) WITHOUT ROWID;
INSERT INTO drilled_sides SELECT game_id, color, line, 0 FROM old_drilled_sides JOIN reviews USING (game_id);
DROP TABLE old_drilled_sides;
