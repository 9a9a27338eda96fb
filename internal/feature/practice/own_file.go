package practice

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// mostEntries is how many games or lines of one file are read, and how many exercises are taken from it.
const mostEntries = 5000

// AddFiles adds the exercises of PGN and EPD files to the person's own.
func (s *Service) AddFiles(paths []string) PuzzleImport {
	defer s.changed()
	report := PuzzleImport{State: jobs.Done, Reasons: []text.Message{}}
	for _, path := range paths {
		report.File = filepath.Base(path)
		found, err := readExercises(s.env.Jobs.Context(), path, &report)
		if err = errors.Join(err, s.keepAll(found, &report)); err != nil {
			report.State, report.Error = jobs.Failed, text.OfAny(err)
			break
		}
	}
	return report
}

func (s *Service) keepAll(found []kept, report *PuzzleImport) error {
	ctx := s.env.Jobs.Context()
	for batch := range slices.Chunk(found, batchRows) {
		count := 0
		err := s.env.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
			for _, k := range batch {
				k.at = found[0].at // so that they keep the order of the file
				if added, err := k.store(ctx, tx, s.env.Person); err != nil {
					return err
				} else if added {
					count++
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		report.Added, report.Duplicates = report.Added+count, report.Duplicates+len(batch)-count
	}
	return nil
}

func readExercises(ctx context.Context, path string, report *PuzzleImport) (found []kept, err error) {
	file, err := files.Open(ctx, path, files.Games)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for reader := pgn.NewReader(file.Text(files.Encoding{})); ; {
		entry, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return found, err
		case entry.Number > mostEntries || len(found) >= mostEntries:
			report.State = Capped
			return found, nil
		case entry.Refusal != nil:
			report.refuse(entry.Refusal.Message)
			continue
		}
		exercises, err := exercisesIn(entry.Game)
		if found = append(found, exercises...); err != nil {
			report.refuse(text.New("practice.own.refused", "number", entry.Number, "cause", text.Of(err)))
		}
	}
}

func (report *PuzzleImport) refuse(reason text.Message) {
	if report.Refused++; report.Refused <= maxReasons {
		report.Reasons = append(report.Reasons, reason)
	}
}
