package practice

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	limitsName = "drill-limits"
	mostMonths = 1200
)

// Limits say which games give drills. The zero value allows all.
type Limits struct {
	// Months is how far back games count, or 0 for any date.
	Months  int           `json:"months"`
	Without []clock.Speed `json:"without" ts_type:"('bullet' | 'blitz' | 'rapid' | 'slow' | 'untimed')[]"`
}

// SetLimits replaces the limits. Drills outside them keep their schedule.
func (s *Service) SetLimits(limits Limits) error {
	unknown := func(speed clock.Speed) bool { return !slices.Contains(clock.Speeds, speed) }
	if limits.Months < 0 || limits.Months > mostMonths || slices.ContainsFunc(limits.Without, unknown) {
		return text.New("practice.limits.invalid")
	}
	defer s.config.Reviews.Wake()
	defer s.changed()
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error { return s.env.Remember(ctx, tx, limitsName, limits) })
}

// readLimits returns the limits, and a test of whether the game of one of some sides is within them.
func (s *Service) readLimits(ctx context.Context, tx *sql.Tx, sides []feature.OwnSide) (limits Limits, allows func(feature.OwnSide) bool, err error) {
	err = store.GetValue(ctx, tx, feature.ValuePrefix(s.env.Person)+limitsName, &limits)
	limits.Without = append([]clock.Speed{}, limits.Without...)
	var controls map[int64]string
	if err == nil && len(limits.Without) > 0 {
		ids := make([]int64, len(sides))
		for i, own := range sides {
			ids[i] = own.Game.ID
		}
		controls, err = s.config.TimeControls(ctx, tx, ids)
	}
	since := view.DayOf(time.Now().AddDate(0, -limits.Months, 0))
	return limits, func(own feature.OwnSide) bool {
		control, known := controls[own.Game.ID]
		return (limits.Months == 0 || own.Game.Day >= since) && (!known || !slices.Contains(limits.Without, clock.SpeedOf(control)))
	}, err
}
