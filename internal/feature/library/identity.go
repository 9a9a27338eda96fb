package library

import (
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// occasionTags say when a game was played and where it is kept. They tell apart games that have one fingerprint.
var occasionTags = [...]string{
	"UTCTime", "UTCDate", "Time", "StartTime", "EndTime", "StartDate", "EndDate",
	"Link", "URL", "GameURL", "LichessURL", "ChapterURL",
}

// occasion holds the values of occasionTags, with "" for those that are not known.
type occasion [len(occasionTags)]string

// occasionOf reads the tags of a game in export format, without the cost of its moves.
func occasionOf(written string) *occasion {
	found := new(occasion)
	for row := range strings.Lines(written) {
		name, value, isTag := strings.Cut(strings.TrimPrefix(row, "["), ` "`)
		if !isTag {
			break
		}
		value = strings.TrimSpace(strings.TrimSuffix(value, "\"]\n"))
		at := slices.IndexFunc(occasionTags[:], func(tag string) bool { return strings.EqualFold(tag, name) })
		if at >= 0 && !tree.IsUnknown(value) {
			found[at] = value
		}
	}
	return found
}

func (o *occasion) utcTime() string { return o[0] }

// agreement counts the tags that both have, and is -1 if they disagree in one.
func (o *occasion) agreement(other *occasion) (shared int) {
	for i, value := range o {
		if value == "" || other[i] == "" {
			continue
		}
		if value != other[i] {
			return -1
		}
		shared++
	}
	return shared
}
