package practice

import "time"

// intervals are the days until a drill returns, by how often in a row it has
// been solved at the first try.
var intervals = [...]int{1, 3, 7, 16, 35, 80, 180}

// grade is how an attempt went, from best to worst.
type grade int

const (
	clean grade = iota
	hinted
	missed
)

// schedule is when a drill is due. Days are the user's calendar days, so that
// what was solved last night is back this morning.
type schedule struct {
	streak int
	due    string
}

func dayOf(moment time.Time) string { return moment.Format(time.DateOnly) }

// daysUntil returns 0 for a day that has come.
func daysUntil(day string, now time.Time) int {
	then, err := time.Parse(time.DateOnly, day)
	today, _ := time.Parse(time.DateOnly, dayOf(now))
	if err != nil || then.Before(today) {
		return 0
	}
	return int(then.Sub(today).Hours()) / 24
}

func (s schedule) after(attempt grade, now time.Time) schedule {
	switch {
	case attempt == missed:
		return schedule{due: dayOf(now)}
	case attempt == hinted:
		return schedule{streak: max(s.streak-1, 0), due: dayOf(now.AddDate(0, 0, 1))}
	case daysUntil(s.due, now) > 0:
		return s // solving it early says little about remembering it
	}
	days := intervals[min(s.streak, len(intervals)-1)]
	return schedule{streak: s.streak + 1, due: dayOf(now.AddDate(0, 0, days))}
}
