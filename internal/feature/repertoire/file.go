package repertoire

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const mostProblems = 10

// Import adds a file's games as chapters. With no encoding, a file that is not Unicode asks for one.
func (s *Service) Import(side term.Side, path, encodingName string) (Imported, error) {
	report := Imported{File: filepath.Base(path), Problems: []text.Message{}}
	encoding, err := files.EncodingNamed(encodingName)
	if err != nil {
		return report, err
	}
	file, err := files.Open(s.env.Jobs.Context(), path, files.Games)
	if err != nil {
		return report, err
	}
	defer file.Close()
	// Reading comes first, because it stops at the limits and a survey does not.
	games, err := readChapters(file.Text(encoding), &report)
	if err != nil {
		return report, err
	}
	if encodingName == "" && file.NotUnicode() {
		if sample, err := file.Survey(); err != nil || sample != nil {
			return Imported{File: report.File, Readings: view.Readings(sample), Problems: []text.Message{}}, err
		}
	}
	read := &book{side: s.owner(side).side}
	if read.join(games); read.size() == 0 {
		if report.Refused == 0 {
			return report, text.New("repertoire.cannot.import", "file", report.File)
		}
		return report, nil
	}
	report.Chapters, report.SeemsOther = len(games), read.seemsOther()
	report.Change, err = s.change(side, Import, func(b *book) error { b.join(games); return nil })
	return report, err
}

func readChapters(input io.Reader, report *Imported) (games []*tree.Game, err error) {
	size := 0
	for reader := pgn.NewReader(input); ; {
		entry, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return games, nil
		case err != nil:
			return nil, err
		case entry.Game == nil:
			return nil, text.New("repertoire.cannot.import", "file", report.File)
		case entry.Refusal != nil:
			report.Refused, entry.Warnings = report.Refused+1, []text.Message{entry.Refusal.Message}
		case entry.Game.Root.Next() != nil || entry.Game.Root.Comment() != "":
			games, size = append(games, entry.Game), size+len(pgn.Format(entry.Game))
		}
		if entry.Number > mostChapters || size > mostBytes {
			return nil, errTooLarge
		}
		report.Problems = append(report.Problems, entry.Warnings[:min(len(entry.Warnings), mostProblems-len(report.Problems))]...)
	}
}

// seemsOther goes by who has the choices: a repertoire branches where the opponent moves.
func (b *book) seemsOther() bool {
	const fewest = 3
	forks := map[bool]int{}
	for _, s := range b.order {
		forks[s.mine] += max(0, len(s.choices)-1)
	}
	return forks[true] >= fewest && forks[true] > 2*forks[false]
}

// Export writes a repertoire as PGN, a game for each chapter.
func (s *Service) Export(side term.Side, path string) error {
	var written []byte
	err := s.read(func(ctx context.Context, tx *sql.Tx) error {
		b, err := s.book(ctx, tx, side)
		for _, c := range b.chapters {
			written = pgn.Append(written, c.Game)
		}
		return err
	})
	if err != nil {
		return err
	}
	return files.WriteBytes(path, written)
}
