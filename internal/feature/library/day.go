package library

import (
	"regexp"
	"strconv"
	"strings"
	"time"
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
