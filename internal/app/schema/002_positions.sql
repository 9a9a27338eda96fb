-- The index of positions lies outside the database, in a file for each block of 1024 game ids. A file
-- counts only while its block's stamp and last game, and the stamp of block -1, are as when it was made.
CREATE TABLE game_stamps (block INTEGER PRIMARY KEY, stamp BLOB NOT NULL);
INSERT INTO game_stamps VALUES (-1, randomblob(8));

-- An addition changes the block's last game, so imports need no trigger.
CREATE TRIGGER games_updated AFTER UPDATE ON games BEGIN
    INSERT INTO game_stamps VALUES (old.id >> 10, randomblob(8)) ON CONFLICT DO UPDATE SET stamp = excluded.stamp;
END;
CREATE TRIGGER games_removed AFTER DELETE ON games BEGIN
    INSERT INTO game_stamps VALUES (old.id >> 10, randomblob(8)) ON CONFLICT DO UPDATE SET stamp = excluded.stamp;
END;
