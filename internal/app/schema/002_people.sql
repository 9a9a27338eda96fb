-- The people who use the app. What format 1 stored belongs to the first.
CREATE TABLE people (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,  -- empty until they give one
    -- Tells the same person in a backup, whatever they are called there.
    identity TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16))))
);
INSERT INTO people (id, name) VALUES (1, '');

-- A person's small values are named "1/settings".
DELETE FROM settings WHERE name = 'practice-adopted';
UPDATE settings SET name = '1/' || name WHERE name IN ('settings', 'play', 'analysis');

-- The names under which a person plays in imported games. Their sides follow from these.
ALTER TABLE own_names RENAME TO old_names;
CREATE TABLE own_names (
    person INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name   TEXT NOT NULL,
    PRIMARY KEY (person, name)
) WITHOUT ROWID;
INSERT INTO own_names SELECT 1, name FROM old_names;
DROP VIEW own_drills;
DROP VIEW own_games;
DROP TABLE own_sides;
DROP TABLE old_names;

