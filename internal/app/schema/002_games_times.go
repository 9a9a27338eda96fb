package schema

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

func init() {
	goSteps["002_games_times"] = func(ctx context.Context, tx *sql.Tx) error {
		if err := stampEqualGames(ctx, tx); err != nil {
			return err
		}
		return fillMoments(ctx, tx)
	}
}

// stampEqualGames gives time tags to the games made here that an import would take for one.
func stampEqualGames(ctx context.Context, tx *sql.Tx) error {
	type game struct{ id, fingerprint, added, day int64 }
	scan := func(rows *sql.Rows, g *game) error { return rows.Scan(&g.id, &g.fingerprint, &g.added, &g.day) }
	games, err := store.Collect(ctx, tx, scan, `
		SELECT id, fingerprint, added_at, day FROM games JOIN game_texts ON game_id = id
		WHERE source != 'imported' AND plies >= 0 AND NOT instr(pgn, char(10) || '[UTC')
			AND EXISTS (SELECT 1 FROM games AS other WHERE other.fingerprint = games.fingerprint AND other.id != games.id)
		ORDER BY id`)
	if err != nil {
		return err
	}
	latest := map[int64]int64{}
	for _, g := range games {
		latest[g.fingerprint] = max(g.added, latest[g.fingerprint]+1)
		added := time.Unix(latest[g.fingerprint], 0).UTC()
		tags := fmt.Sprintf("\n[UTCTime %q]", added.Format(time.TimeOnly))
		if g.day != 0 {
			tags = fmt.Sprintf("\n[UTCDate %q]", added.Format("2006.01.02")) + tags
		}
		_, err := tx.ExecContext(ctx, `
			UPDATE game_texts SET pgn = substr(pgn, 1, instr(pgn, char(10, 10)) - 1) || ? || substr(pgn, instr(pgn, char(10, 10)))
			WHERE game_id = ? AND instr(pgn, char(10, 10))`, tags, g.id)
		if err != nil {
			return err
		}
	}
	return nil
}

// fillMoments reads each game's time from its tags. One made here without any gets the time when it was added.
func fillMoments(ctx context.Context, tx *sql.Tx) error {
	type game struct{ id, moment int64 }
	games, err := store.Collect(ctx, tx, func(rows *sql.Rows, g *game) error {
		var day, source, pgn string
		var added int64
		err := rows.Scan(&g.id, &day, &source, &added, &pgn)
		tags, _, _ := strings.Cut(pgn, "\n\n")
		midnight, notADay := time.Parse("20060102", day)
		if notADay != nil {
			return err
		}
		played, known := playedAt(tags, midnight)
		if !known && source != "imported" {
			played, known = time.Unix(added, 0), true
		}
		if known {
			g.moment = min(max(played.Unix()-midnight.Unix()+86400, 1), 999_999)
		}
		return err
	}, "SELECT id, day, source, added_at, pgn FROM games JOIN game_texts ON game_id = id WHERE day % 100 != 0")
	if err != nil {
		return err
	}
	update, err := tx.PrepareContext(ctx, "UPDATE games SET moment = ? WHERE id = ?")
	for i := 0; err == nil && i < len(games); i++ {
		if games[i].moment != 0 {
			_, err = update.ExecContext(context.WithoutCancel(ctx), games[i].moment, games[i].id)
		}
	}
	return err
}

func playedAt(tags string, midnight time.Time) (played time.Time, known bool) {
	tag := func(name string) string {
		_, rest, _ := strings.Cut(tags, "\n["+name+` "`)
		value, _, _ := strings.Cut(rest, `"`)
		return value
	}
	for _, name := range []string{"UTCTime", "StartTime", "Time", "EndTime"} {
		var hour, minute, second int
		if value := tag(name); value == "" {
			continue
		} else if read, _ := fmt.Sscanf(value, "%d:%d:%d", &hour, &minute, &second); read < 2 {
			continue
		}
		if date, err := time.Parse("2006.01.02", tag("UTCDate")); err == nil && name == "UTCTime" {
			midnight = date
		}
		return midnight.Add(time.Duration(hour*3600+minute*60+second) * time.Second), true
	}
	return time.Time{}, false
}
