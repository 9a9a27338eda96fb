package practice

import (
	"context"
	"database/sql"
	"time"
)

// fromCourse is a step of a lesson or an ending. Its name stands in place of its moves.
const fromCourse source = "course"

// Pass logs that the person has got through a part of the course.
func (s *Service) Pass(name string) {
	s.log.add(entry{identity{source: fromCourse, moves: name}, schedule{}.attemptAt(time.Now(), clean)})
	s.log.save()
}

// Passed returns the names of those parts.
func (s *Service) Passed() (map[string]bool, error) {
	passed := map[string]bool{}
	return passed, s.read(func(ctx context.Context, tx *sql.Tx) error {
		entries, err := s.log.history(ctx, tx)
		for _, e := range entries {
			if e.source == fromCourse {
				passed[e.moves] = true
			}
		}
		return err
	})
}
