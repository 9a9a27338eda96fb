-- The version of the coach's method that made a review. Format 1 knew only version 0.
ALTER TABLE reviews ADD COLUMN method INTEGER NOT NULL DEFAULT 0;

-- Lists read this, and not the long rows.
CREATE INDEX reviews_in_brief ON reviews (game_id, line, method, white_accuracy, black_accuracy);
