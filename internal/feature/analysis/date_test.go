package analysis

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestDatesAsPeopleTypeThem(t *testing.T) {
	now := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	for want, typings := range map[string]string{
		"2024.03.09": "2024-03-09|2024.3.9|2024/03/09|20240309|9.3.2024|09. 03. 24|9 March 2024|March 9th, 2024|9-Mar-24|Mar 9, 24|Sat 9th of March 2024",
		"1972.07.13": "13/7/1972|7/13/72|13.7.72", "2024.03.03": "3/3/2024",
		"2024.03.??": "2024-03|March 2024|3/2024|2024.03.??", "2024.??.??": "2024",
		"2026.03.01": "Today", "2026.02.28": "yesterday", "": "|?|????.??.??",
		"That could be 3 Sep 2024 or 9 Mar 2024.": "3/9/2024|03-09-2024|3/9/24",
		"That is not a date.":                     "2024.13.45|30 Feb 2024|2023-02-29|9 March|3.13.2024|soon|24|????.03.09",
		"Check the year":                          "2204-03-09|0024",
	} {
		for typed := range strings.SplitSeq(typings, "|") {
			got, err := readDate(typed, now)
			if err == nil && got != want || err != nil && (want == "" || !strings.HasPrefix(err.Error(), want)) {
				t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
			}
			if again, _ := readDate(shownDate(got), now); again != got {
				t.Errorf("%q is shown as %q, which reads as %q", got, shownDate(got), again)
			}
		}
	}
}

func TestDatesAreTypedInTheLanguageInUse(t *testing.T) {
	for language, typings := range map[string]string{
		"de": "9. März 2024|9 Marz 24|9 March 2024", "es": "9 de marzo de 2024|9 mar. 2024", "fr": "9 mars 2024",
		"pt": "9 de março de 2024", "ru": "9 марта 2024 г.|9 мар 2024",
	} {
		testfiles.Speak(t, language)
		for typed := range strings.SplitSeq(typings+"|"+spelledOut("2024.03.09").String(), "|") {
			if got, err := readDate(typed, time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)); got != "2024.03.09" {
				t.Errorf("%q gave %q, %v", typed, got, err)
			}
		}
	}
}
