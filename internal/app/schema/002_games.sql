-- Orders the games of one day: seconds since the day before began, or 0 if not known.
ALTER TABLE games ADD COLUMN moment INTEGER NOT NULL DEFAULT 0;
-- Rises when an import changes the game.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- The encodings that imports have been told to use, by the names that browsers know.
CREATE TABLE game_encodings (name TEXT PRIMARY KEY) WITHOUT ROWID;
