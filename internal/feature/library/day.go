package library

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// A day is a number such as 20261225, which sorts as dates do. Its month and
// its day of the month are 0 where they are not known.

var (
	typedDate = regexp.MustCompile(`^(\d{4})(?:[-./ ](\d\d?)(?:[-./ ](\d\d?))?)?[-./]?$`)
	anyYear   = regexp.MustCompile(`\b\d{4}\b`)
)

// dayOf reads as much of a Date tag as is certain.
func dayOf(tag string) int {
	if first, _, ok := span(strings.TrimRight(tag, "?.")); ok {
		return first
	}
	year, _ := strconv.Atoi(anyYear.FindString(tag))
	return year * 10000
}

// span returns the first and the last day of a year, a month or a day.
func span(text string) (first, last int, ok bool) {
	parts := typedDate.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, 0, false
	}
	year, _ := strconv.Atoi(parts[1])
	month, _ := strconv.Atoi(parts[2])
	day, _ := strconv.Atoi(parts[3])
	first = year*10000 + month*100 + day
	switch {
	case month > 12, month == 0 && day != 0:
		return 0, 0, false
	case month == 0:
		return first, first + 1231, true
	case day == 0:
		return first, first + 31, true
	}
	return first, first, time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Day() == day
}

// A moment orders the games of one day. It counts seconds from the start of the day before, since
// UTC may be a day off the game's own date, and is 0 if the time is not known.
const (
	secondsInADay = 24 * 60 * 60
	lastMoment    = 999_999
	dateLayout    = "2006.01.02"
)

func midnightOf(day int) time.Time {
	return time.Date(day/10000, time.Month(day/100%100), day%100, 0, 0, 0, 0, time.UTC)
}

func momentAt(day int, played time.Time) int64 {
	if day%100 == 0 {
		return 0
	}
	return min(max(played.Unix()-midnightOf(day).Unix()+secondsInADay, 1), lastMoment)
}

// momentOf reads the time of a game from its tags.
func momentOf(game *tree.Game, day int) int64 {
	for _, name := range []string{"UTCTime", "StartTime", "Time", "EndTime"} {
		clock, _, _ := strings.Cut(strings.TrimSpace(game.Tag(name)), " ")
		if strings.Count(clock, ":") == 1 {
			clock += ":00"
		}
		if clock == "" {
			continue
		}
		read, err := time.Parse(time.TimeOnly, clock)
		if err != nil {
			continue
		}
		midnight, err := time.Parse(dateLayout, game.Tag("UTCDate"))
		if err != nil || name != "UTCTime" {
			midnight = midnightOf(day)
		}
		return momentAt(day, midnight.Add(read.Sub(read.Truncate(24*time.Hour))))
	}
	return 0
}
