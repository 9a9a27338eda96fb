package practice

import (
	"context"
	"database/sql"
)

// UniteGames gives a game the drills of its copy, which is about to go, with everybody's progress.
func UniteGames(ctx context.Context, tx *sql.Tx, kept, gone int64) error {
	// An exercise that both games have stays behind, and hands over its rows.
	const twins = ` FROM (SELECT mine.id AS kept, theirs.id AS gone FROM exercises AS theirs JOIN exercises AS mine USING (source, position, moves)
		WHERE mine.game_id = ?1 AND theirs.game_id = ?2)`
	statements := []string{
		"UPDATE OR IGNORE exercises SET game_id = ?1 WHERE game_id = ?2",
		"UPDATE OR IGNORE drilled_sides SET game_id = ?1 WHERE game_id = ?2",
		"UPDATE OR IGNORE counted_slips SET game_id = ?1 WHERE game_id = ?2",
		`DELETE FROM retirements AS earlier WHERE exercise IN (SELECT id FROM exercises WHERE game_id = ?1) AND EXISTS (
			SELECT 1` + twins + ` JOIN retirements AS later ON later.exercise = gone
			WHERE kept = earlier.exercise AND later.person = earlier.person AND later.at > earlier.at)`,
	}
	for _, table := range []string{"drills", "attempts", "kept_exercises", "retirements"} {
		statements = append(statements, "UPDATE OR IGNORE "+table+" SET exercise = kept"+twins+" WHERE exercise = gone")
	}
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, kept, gone); err != nil {
			return err
		}
	}
	return nil
}
