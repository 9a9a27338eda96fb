package practice

import (
	"cmp"
	"time"
)

// intervals are the days until an exercise returns, by how often in a row it has
// been solved at the first try.
var intervals = [...]int{1, 3, 7, 16, 35, 80, 180}

// grade is how an attempt went. It is stored.
type grade string

const (
	clean  grade = "clean"
	hinted grade = "hinted"
	missed grade = "missed"
)

// attempt is one entry of the log. Days are the user's calendar days, such as
// 2026-12-25, so that what was solved last night is back this morning.
type attempt struct {
	at    int64 // Unix seconds
	day   string
	grade grade
	// rating is a puzzle's.
	rating int
	// An attempt from before the log was kept comes with the streak and the due day that it left.
	streak int
	due    string
}

// attemptAt returns an exercise's next attempt. Only its time orders it, so it never shares a second with the last.
func (s schedule) attemptAt(now time.Time, result grade) attempt {
	const minute = 60
	made := attempt{at: now.Unix(), day: now.Format(time.DateOnly), grade: result}
	if made.at <= s.at && s.at < made.at+minute {
		made.at = s.at + 1
	}
	return made
}

// schedule is an exercise's last attempt, with the streak and the due day that follow from all of them.
// It is zero for one that was never tried.
type schedule struct {
	attempt
	firstDay string
}

func today() string { return time.Now().Format(time.DateOnly) }

func daysBetween(from, to string) int {
	first, _ := time.Parse(time.DateOnly, from)
	last, _ := time.Parse(time.DateOnly, to)
	return int(last.Sub(first).Hours()) / 24
}

// daysUntilDue returns 0 for an exercise that is due on a day. One that seems to have been tried
// later than that was tried while the date was wrong, and is due too. Travel explains one day.
func (s schedule) daysUntilDue(day string) int {
	if s.due == "" || daysBetween(day, s.day) > 1 {
		return 0
	}
	return max(0, daysBetween(day, s.due))
}

func (s schedule) after(a attempt) schedule {
	streak, days := 0, 0
	switch {
	case a.due != "":
		return schedule{attempt: a}
	case a.grade == hinted:
		streak, days = max(s.streak-1, 0), 1
	case a.grade == clean && s.daysUntilDue(a.day) > 0:
		streak, days = s.streak, s.daysUntilDue(a.day) // solving it early says little about remembering it
	case a.grade == clean:
		streak, days = s.streak+1, intervals[min(s.streak, len(intervals)-1)]
	}
	day, _ := time.Parse(time.DateOnly, a.day)
	a.streak, a.due = streak, day.AddDate(0, 0, days).Format(time.DateOnly)
	return schedule{a, cmp.Or(s.firstDay, s.day, a.day)}
}
