package pgn

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const unknownDate = "????.??.??"

var (
	timeOfDay = regexp.MustCompile(`[T ,]+\d\d?:\d\d.*$`)
	datePart  = regexp.MustCompile(`\d+|\?+|\pL+`)
)

// normalDate writes a date as the standard does. One that is not clear stays as written.
func normalDate(written string) (date string, isClear bool) {
	if isStandardDate(written) {
		return written, true
	}
	if strings.Trim(written, " ?./-") == "" {
		return unknownDate, true
	}
	if dates := DatesIn(written); len(dates) == 1 {
		return dates[0], true
	}
	return written, false
}

// DatesIn returns each date of the calendar that a text may stand for, as the standard writes them.
func DatesIn(written string) (dates []string) {
	var numbers []string
	month := ""
	for _, part := range datePart.FindAllString(timeOfDay.ReplaceAllString(written, ""), 8) {
		switch {
		case isDigit(part[0]) || part[0] == '?':
			numbers = append(numbers, part)
		case part == "st" || part == "nd" || part == "rd" || part == "th":
		case month == "" && monthNumber(part) != "":
			month = monthNumber(part)
		default:
			return nil
		}
	}
	if len(numbers) == 1 && len(numbers[0]) == len("20240309") {
		numbers = []string{numbers[0][:4], numbers[0][4:6], numbers[0][6:]}
	}
	for _, reading := range dateReadings(numbers, month) {
		if date, valid := joinDate(reading); valid && !slices.Contains(dates, date) {
			dates = append(dates, date)
		}
	}
	return dates
}

func isStandardDate(date string) bool {
	if len(date) != len(unknownDate) {
		return false
	}
	for i := range len(date) {
		if date[i] != unknownDate[i] && (!isDigit(date[i]) || unknownDate[i] == '.') {
			return false
		}
	}
	return true
}

func monthNumber(word string) string {
	for month := time.January; month <= time.December && len(word) >= 3; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), strings.ToLower(word)) {
			return strconv.Itoa(int(month))
		}
	}
	return ""
}

// dateReadings lists the year, month and day that the numbers may stand for.
func dateReadings(n []string, month string) [][3]string {
	switch {
	case month != "" && len(n) == 1:
		return [][3]string{{n[0], month, "?"}}
	case month != "" && len(n) == 2:
		return [][3]string{{n[0], month, n[1]}, {n[1], month, n[0]}}
	case month != "":
		return nil
	case len(n) == 1:
		return [][3]string{{n[0], "?", "?"}}
	case len(n) == 2:
		return [][3]string{{n[0], n[1], "?"}, {n[1], n[0], "?"}}
	case len(n) == 3:
		return [][3]string{{n[0], n[1], n[2]}, {n[2], n[1], n[0]}, {n[2], n[0], n[1]}}
	}
	return nil
}

func joinDate(parts [3]string) (string, bool) {
	year, _ := strconv.Atoi(parts[0])
	month, _ := strconv.Atoi(parts[1])
	day, _ := strconv.Atoi(parts[2])
	valid := len(parts[0]) == 4 && len(parts[1]) <= 2 && len(parts[2]) <= 2 && month <= 12 && (month > 0 || day == 0) &&
		day <= time.Date(year, time.Month(month)+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return parts[0] + strings.ReplaceAll(fmt.Sprintf(".%02d.%02d", month, day), "00", "??"), valid
}
