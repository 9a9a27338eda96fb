DROP TABLE old_drills;

-- A puzzle's attempts are in the log. The columns solved and tried_at stay, unused, because
-- dropping them would rewrite up to a million rows at launch.
DROP INDEX puzzles_tried;
