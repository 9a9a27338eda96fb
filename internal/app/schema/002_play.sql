-- A game for two players keeps their names, which format 1 took from the settings each time.
UPDATE live_games SET state = json_set(state, '$.names', json_array(coalesce(value ->> 'whiteName', ''), coalesce(value ->> 'blackName', '')))
FROM settings
WHERE name = '1/settings' AND iif(json_valid(value) AND json_valid(state), state ->> '$.options.mode', '') = 'together';
