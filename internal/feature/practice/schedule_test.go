package practice

import (
	"testing"
	"time"
)

func TestADayIsTheUsersCalendarDay(t *testing.T) {
	lateEvening := time.Date(2026, 12, 31, 23, 50, 0, 0, time.FixedZone("west", -8*3600))
	s := schedule{}.after(attemptAt(lateEvening, clean))
	if s.due != "2027-01-01" || s.daysUntilDue("2026-12-31") != 1 || s.daysUntilDue("2027-01-01") != 0 {
		t.Errorf("due %s", s.due)
	}
}

func TestAnAttemptWhileTheDateWasWrongKeepsNothingAway(t *testing.T) {
	now := time.Date(2026, 12, 29, 12, 0, 0, 0, time.UTC)
	s := schedule{}.after(attemptAt(now.AddDate(0, 0, -1), clean)).after(attemptAt(now.AddDate(1, 0, 0), clean))
	if s.daysUntilDue("2026-12-29") != 0 || s.after(attemptAt(now, clean)).due != "2027-01-05" {
		t.Errorf("%+v, and then %+v", s, s.after(attemptAt(now, clean)))
	}
}
