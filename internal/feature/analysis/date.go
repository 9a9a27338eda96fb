package analysis

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	dateLayout = "2006.01.02"
	firstYear  = 1000
)

var (
	// Wherever dates are written with dots and the year last, the day comes first.
	dottedDate = regexp.MustCompile(`^(\d\d?) ?\. ?(\d\d?) ?\. ?(\d{4})\.?$`)
	shortYear  = regexp.MustCompile(`^(\d\d? ?[./] ?\d\d? ?[./] ?|\d\d?\pL*[ .-]*\pL{3,}[ .,-]+|\pL{3,}\.? \d\d?\pL*,? )'?(\d\d)$`)
	fullDate   = regexp.MustCompile(`^(\d{4})(?:\.\?\?\.\?\?|(\.\d\d)(?:\.\?\?|(\.\d\d)))$`)
	weekday    = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)\pL*\b[., ]*`)
	dateWord   = regexp.MustCompile(`\pL+\.?`)
)

// shownDate writes a Date tag as the search takes it: 2024-03-09, 2024-03 or 2024.
func shownDate(tag string) string {
	if parts := fullDate.FindStringSubmatch(tag); parts != nil {
		return strings.ReplaceAll(strings.Join(parts[1:], ""), ".", "-")
	}
	return tag
}

// readDate makes a Date tag of a date as people type it. It guesses no order of day and month.
func readDate(typed string, now time.Time) (string, error) {
	for word, days := range map[string]int{text.New("details.today").String(): 0, text.New("details.yesterday").String(): -1} {
		if fold.Text(typed) == fold.Text(word) {
			return now.AddDate(0, 0, days).Format(dateLayout), nil
		}
	}
	if tree.IsUnknown(typed) {
		return "", nil
	}
	written := weekday.ReplaceAllString(withEnglishMonth(typed), "")
	if parts := shortYear.FindStringSubmatch(written); parts != nil {
		year, _ := strconv.Atoi(parts[2])
		written = fmt.Sprint(parts[1], strconv.Itoa(now.Year()-(now.Year()-year)%100))
	}
	dates := pgn.DatesIn(dottedDate.ReplaceAllString(written, "$3.$2.$1"))
	// A day without its month, or a month without its year, says nothing that can be searched.
	dates = slices.DeleteFunc(dates, func(date string) bool { return !fullDate.MatchString(date) })
	if len(dates) == 0 {
		return "", text.New("details.bad-date")
	}
	if len(dates) > 1 {
		return "", text.New("details.unclear-date", "one", spelledOut(dates[0]), "other", spelledOut(dates[1]))
	}
	if year, _ := strconv.Atoi(dates[0][:4]); year < firstYear || year > now.Year()+1 {
		return "", text.New("details.bad-year", "year", dates[0][:4])
	}
	return dates[0], nil
}

// withEnglishMonth respells a month of the language in use, or the start of one, and drops words such as "of".
func withEnglishMonth(typed string) string {
	fillers := strings.Fields(fold.Text(text.New("language.dateFillers").String()))
	months := strings.Split(text.New("language.months").String(), "|")
	return strings.TrimSpace(dateWord.ReplaceAllStringFunc(typed, func(written string) string {
		word := fold.Text(strings.TrimSuffix(written, "."))
		if slices.Contains(fillers, word) {
			return ""
		}
		var meant []time.Month
		for i, forms := range months {
			if utf8.RuneCountInString(word) >= 3 && strings.Contains(" "+fold.Text(forms), " "+word) {
				meant = append(meant, time.Month(i+1))
			}
		}
		if len(meant) != 1 {
			return written
		}
		return meant[0].String()
	}))
}

func spelledOut(date string) text.Message {
	var year, month, day int
	_, _ = fmt.Sscanf(date, "%d.%d.%d", &year, &month, &day) // what is not known stays 0
	return text.New("common.date", "year", year, "month", month, "day", day)
}
