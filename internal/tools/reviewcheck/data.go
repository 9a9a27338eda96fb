package main

import (
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

// unzip calls read with a file of the data folder.
func (s *settings) unzip(name string, read func(io.Reader) error) error {
	file, err := os.Open(filepath.Join(s.data, name))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err == nil {
		err = read(unzipped)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// judgedGame is a game with Lichess's mark and score after each move. A move with no score has nil.
type judgedGame struct {
	line.Line
	marks  []review.Mark
	scores []*review.Score
}

// tuningGames is how many games at the head of the file are set aside for tuning.
const tuningGames = 2000

func (s *settings) readGames() (games []judgedGame, err error) {
	skip := s.skip
	if !s.tuning {
		skip += tuningGames
	}
	err = s.unzip("recent-judged-games.pgn.gz", func(file io.Reader) error {
		for reader := pgn.NewReader(file); len(games) < s.count; skip-- {
			entry, err := reader.Next()
			if err != nil {
				return err
			}
			if skip <= 0 && entry.Refusal == nil {
				games = append(games, judged(entry.Game))
			}
		}
		return nil
	})
	return games, err
}

func judged(game *tree.Game) judgedGame {
	marks := map[tree.Mark]review.Mark{tree.Inaccuracy: review.Inaccuracy, tree.Mistake: review.Mistake, tree.Blunder: review.Blunder}
	j := judgedGame{Line: game.Line()}
	for _, node := range game.MainLine() {
		var mark review.Mark
		for _, sign := range node.Marks() {
			mark = marks[sign]
		}
		var score *review.Score
		written, _ := node.Command("eval")
		if pawns, err := strconv.ParseFloat(written, 64); err == nil {
			score = &review.Score{Centipawns: int(math.Round(100 * pawns))}
		}
		j.marks, j.scores = append(j.marks, mark), append(j.scores, score)
	}
	return j
}

// puzzle is a game of one losing move, with Lichess's answer to it.
type puzzle struct {
	id             string
	game           line.Line
	answer, themes []string
}

// readPuzzles returns puzzles that are not mates. The hash of the id picks two twelfths to
// tune on and another to report on.
func (s *settings) readPuzzles() (puzzles []puzzle, err error) {
	const buckets, reported = 12, 2
	err = s.unzip("puzzles.csv.gz", func(file io.Reader) error {
		rows, err := csv.NewReader(file).ReadAll()
		if err != nil {
			return err
		}
		for _, row := range rows[1:] {
			cell := func(name string) string { return row[slices.Index(rows[0], name)] }
			id, themes, moves := cell("PuzzleId"), cell("Themes"), strings.Fields(cell("Moves"))
			bucket := crc32.ChecksumIEEE([]byte(id)) % buckets
			if themes == "" || strings.Contains(themes, "mate") || bucket > reported || s.tuning != (bucket < reported) {
				continue
			}
			start, _, err := rules.ParseFEN(cell("FEN"))
			if err != nil {
				return fmt.Errorf("puzzle %s: %w", id, err)
			}
			parsed, err := line.Parse(start, moves)
			if err != nil || len(moves) < 2 {
				return fmt.Errorf("puzzle %s has no losing move and answer", id)
			}
			puzzles = append(puzzles, puzzle{id, parsed.Upto(1), moves[1:], strings.Fields(themes)})
		}
		return nil
	})
	return puzzles[min(s.skip, len(puzzles)):min(s.skip+s.count, len(puzzles))], err
}
