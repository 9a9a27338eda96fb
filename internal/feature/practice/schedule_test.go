package practice

import (
	"slices"
	"testing"
	"time"
)

var noon = time.Date(2026, 12, 29, 12, 0, 0, 0, time.UTC)

func tried(daysAhead int, result grade) entry {
	return entry{attempt: schedule{}.attemptAt(noon.AddDate(0, 0, daysAhead), result)}
}

func scheduleOf(entries ...entry) schedule { return inOrder(entries, noon).schedules()[identity{}] }

func TestADayIsTheUsersCalendarDay(t *testing.T) {
	lateEvening := time.Date(2026, 12, 31, 23, 50, 0, 0, time.FixedZone("west", -8*3600))
	s := schedule{}.after(schedule{}.attemptAt(lateEvening, clean))
	if s.due != "2027-01-01" || s.daysUntilDue("2026-12-31") != 1 || s.daysUntilDue("2027-01-01") != 0 {
		t.Errorf("due %s", s.due)
	}
}

func TestAnAttemptWhileTheDateWasWrongKeepsNothingAway(t *testing.T) {
	if s := scheduleOf(tried(365, clean)); s.daysUntilDue("2026-12-29") != 0 {
		t.Errorf("%+v", s)
	}
	if s := scheduleOf(tried(-3, clean), tried(365, clean), tried(0, clean)); s.due != "2027-01-05" {
		t.Errorf("%+v", s)
	}
}

func TestTheScheduleFollowsTimeAndNotTheOrderOfRows(t *testing.T) {
	entries := []entry{tried(-9, clean), tried(-8, missed), tried(-4, clean), tried(-3, clean), tried(-3, clean)}
	for range entries {
		entries = append(entries[1:], entries[0])
		if s := scheduleOf(slices.Clone(entries)...); s.due != "2026-12-29" || s.streak != 2 {
			t.Errorf("%+v", s)
		}
	}
}
