package practice

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature"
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
	Months  int     `json:"months"`
	Without []Speed `json:"without" ts_type:"('bullet' | 'blitz' | 'rapid' | 'slow' | 'untimed')[]"`
}

// Speed is a kind of time control. It is stored.
type Speed string

// The speeds. A game that does not give its time control is untimed.
const (
	Bullet, Blitz, Rapid, Slow, Untimed Speed = "bullet", "blitz", "rapid", "slow", "untimed"
)

// speedOf goes by the time that a TimeControl tag allows for forty moves.
func speedOf(tag string) Speed {
	first, _, _ := strings.Cut(tag, ":")
	var seconds, increment float64
	_, _ = fmt.Sscanf(strings.Replace(first[strings.IndexAny(first, "/*")+1:], "+", " ", 1), "%f %f", &seconds, &increment) // either may be missing
	switch minutes := (seconds + 40*increment) / 60; {
	case minutes >= 25:
		return Slow
	case minutes >= 8:
		return Rapid
	case minutes >= 3:
		return Blitz
	case minutes > 0:
		return Bullet
	}
	return Untimed
}

// SetLimits replaces the limits. Drills outside them keep their schedule.
func (s *Service) SetLimits(limits Limits) error {
	unknown := func(speed Speed) bool { return !slices.Contains([]Speed{Bullet, Blitz, Rapid, Slow, Untimed}, speed) }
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
	limits.Without = append([]Speed{}, limits.Without...)
	var controls map[int64]string
	if err == nil && len(limits.Without) > 0 {
		ids := make([]int64, len(sides))
		for i, own := range sides {
			ids[i] = own.Game.ID
		}
		controls, err = s.config.TimeControls(ctx, tx, ids)
	}
	since := dayNumber(time.Now().AddDate(0, -limits.Months, 0))
	return limits, func(own feature.OwnSide) bool {
		control, known := controls[own.Game.ID]
		return (limits.Months == 0 || own.Game.Day >= since) && (!known || !slices.Contains(limits.Without, speedOf(control)))
	}, err
}

// dayNumber returns a day as games have it: 20261225.
func dayNumber(t time.Time) int { return t.Year()*10000 + int(t.Month())*100 + t.Day() }
