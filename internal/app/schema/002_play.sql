-- The person at whose board a game is or was played. They may since have been removed.
ALTER TABLE live_games ADD COLUMN person INTEGER NOT NULL DEFAULT 1;
ALTER TABLE played_games ADD COLUMN person INTEGER NOT NULL DEFAULT 1;

-- The person who is credited with each side, or 0 for the computer or a guest.
ALTER TABLE played_games ADD COLUMN white_person INTEGER NOT NULL DEFAULT 0;
ALTER TABLE played_games ADD COLUMN black_person INTEGER NOT NULL DEFAULT 0;
UPDATE played_games SET white_person = user_color != 'black', black_person = user_color != 'white';

-- A game for two players keeps their names, which format 1 took from the settings each time.
UPDATE live_games SET state = json_set(state, '$.names', json_array(coalesce(value ->> 'whiteName', ''), coalesce(value ->> 'blackName', '')))
FROM settings
WHERE name = '1/settings' AND iif(json_valid(value) AND json_valid(state), state ->> '$.options.mode', '') = 'together';
