package learn

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/lessons"
	"github.com/tabiya-chess/tabiya/internal/coach/playout"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Course lists the lessons and the endings.
func (s *Service) Course() (c Course, err error) {
	passed, err := s.log.Passed()
	entry := func(id string, title, chapter text.Message, names []string) Entry {
		e := Entry{ID: id, Title: title, Chapter: chapter, Steps: len(names)}
		for _, name := range names {
			if passed[name] {
				e.Passed++
			}
		}
		return e
	}
	for _, l := range lessons.All() {
		c.Lessons = append(c.Lessons, entry(l.ID, l.Title(), text.New("learn.chapter."+l.Chapter), stepNames(l)))
	}
	for _, e := range playout.All {
		c.Endings = append(c.Endings, entry(e.ID, e.Title(), text.New("learn.aim."+string(e.Aim)), sideNames(&e)))
	}
	c.NextLesson, c.NextEnding = nextOf(c.Lessons), nextOf(c.Endings)
	c.Beginner = c.NextLesson != nil && c.Lessons[0].Passed > 0 && lessons.Find(c.NextLesson.ID).IsBasic()
	return c, err
}

// SkipRules is for someone who is known to play: unless they have begun with the first lesson, the
// next one comes after the rules.
func (c *Course) SkipRules() {
	if c.NextLesson != &c.Lessons[0] || c.NextLesson.Passed > 0 {
		return
	}
	first := slices.IndexFunc(lessons.All(), func(l *lessons.Lesson) bool { return !l.IsBasic() })
	if next := nextOf(c.Lessons[first:]); next != nil {
		c.NextLesson = next
	}
}

// nextOf goes on from the longest run of finished entries, so that a player who began in the middle
// is not sent back to the rook's move, and one who followed a link is not sent ahead.
func nextOf(entries []Entry) *Entry {
	from, longest, run := 0, 0, 0
	for i, e := range entries {
		if run++; e.Passed < e.Steps {
			run = 0
		} else if run > longest && (run > 1 || i == 0) {
			from, longest = i+1, run
		}
	}
	for i := range entries {
		if e := &entries[(from+i)%len(entries)]; e.Passed < e.Steps {
			return e
		}
	}
	return nil
}
