package practice

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// mostEntries is how many games or lines of one file are read.
	mostEntries = 5000
	// longestSolution cuts a main line that runs on to the end of a game.
	longestSolution           = 15
	longestTitle, longestTask = 80, 300
)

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
		case entry.Number > mostEntries:
			report.State = Capped
			return found, nil
		case entry.Refusal != nil:
			report.refuse(entry.Refusal.Message)
			continue
		}
		if k, err := exerciseIn(entry.Game); err != nil {
			report.refuse(text.New("practice.own.refused", "number", entry.Number, "cause", text.Of(err)))
		} else {
			found = append(found, k)
		}
	}
}

func (report *PuzzleImport) refuse(reason text.Message) {
	if report.Refused++; report.Refused <= maxReasons {
		report.Reasons = append(report.Reasons, reason)
	}
}

// exerciseIn takes a game's main line as the solution from its start.
func exerciseIn(game *tree.Game) (kept, error) {
	if game.Start == rules.Start() {
		return kept{}, text.New("practice.own.whole-game")
	}
	m := &material{FEN: game.Start.FEN(), Chess960: game.Start.Chess960(), Title: titleOf(game)}
	whole := game.Line()
	if pass := slices.Index(whole.Moves, rules.NoMove); pass >= 0 {
		whole = whole.Upto(pass)
	}
	m.Solution = whole.UCI()
	from := game.Root
	if beginsWithOpponent(game, whole) {
		m.Previous, m.Solution, from = m.Solution[:1], m.Solution[1:], from.Next()
	}
	position := game.PositionAt(from)
	for _, variation := range from.Children() {
		if variation.Move != rules.NoMove {
			m.Listed = append(m.Listed, position.UCI(variation.Move))
		}
	}
	// The solver has the last move. A drill that Tabiya wrote asks only for the first.
	if length := min(len(m.Solution), longestSolution); game.Tag("Motif") != "" {
		m.Solution = m.Solution[:min(1, length)]
	} else if length > 0 {
		m.Solution = m.Solution[:length-(length+1)%2]
	}
	if comment := game.Root.Text(); !epdOperation.MatchString(comment) {
		m.Task = clip(comment, longestTask)
	} else if err := m.readOperations(position, comment); err != nil {
		return kept{}, err
	}
	return m.kept()
}

// beginsWithOpponent reports whether the side that moves second is the solver, as in Lichess's puzzles.
func beginsWithOpponent(game *tree.Game, whole line.Line) bool {
	second := term.SideOf(whole.Start.Turn().Other())
	return len(whole.Moves) > 0 && len(whole.Moves)%2 == 0 &&
		(game.Tag("Themes") != "" || whole.Game().Ending() == rules.Checkmate || term.Result(game.Result()) == term.WinFor(second))
}

var (
	epdOperation = regexp.MustCompile(`(?:^|;)\s*(bm|am|pv|dm|ce|id|acd|c\d)\s+([^;]*)`)
	epdString    = regexp.MustCompile(`"[^"]*"`)
)

// readOperations takes an EPD line's best moves and the moves to avoid. The rest would give the answer away.
func (m *material) readOperations(position rules.Position, operations string) error {
	moves := map[string]*[]string{"bm": &m.Right, "am": &m.Wrong}
	for _, operation := range epdOperation.FindAllStringSubmatch(epdString.ReplaceAllString(operations, `""`), -1) {
		list := moves[operation[1]]
		for written := range strings.FieldsSeq(strings.ReplaceAll(operation[2], ",", " ")) {
			if list == nil {
				break
			}
			move, err := position.ParseMove(written)
			if err != nil {
				return notation.Message(err)
			}
			*list = append(*list, position.UCI(move))
		}
	}
	if len(m.Solution) == 0 && len(m.Right) > 0 {
		m.Solution = m.Right[:1]
	}
	return nil
}

func titleOf(game *tree.Game) string {
	var known []string
	for _, name := range []string{"Event", "White", "Black"} {
		if value := game.Tag(name); !tree.IsUnknown(value) {
			known = append(known, value)
		}
	}
	return clip(strings.Join(known, " · "), longestTitle)
}

func clip(words string, letters int) string {
	all := []rune(words)
	return string(all[:min(len(all), letters)])
}
