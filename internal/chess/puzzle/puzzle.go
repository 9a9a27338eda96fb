// Package puzzle reads puzzle files in Lichess's CSV format, as published or as
// a spreadsheet saves them. Only the FEN and the moves are needed.
package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Puzzle is a position and its solution. It has no id, because spreadsheets
// turn ids such as 00008 and 1e234 into numbers: the moves identify it.
type Puzzle struct {
	// FEN is the position before the first of Moves, which is the opponent's
	// mistake. The solver plays every second move.
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
	// Rating is zero, and Themes empty, where a file has none. Package coach/puzzles estimates them.
	Rating int      `json:"rating"`
	Themes []string `json:"themes"`
}

// Line returns the opponent's mistake and the solution.
func (p Puzzle) Line() (line.Line, error) {
	start, _, err := rules.ParseFEN(p.FEN)
	if err != nil {
		return line.Line{}, err
	}
	return line.Parse(start, p.Moves)
}

const minRating, maxRating = 100, 4000

var (
	moveNumber = regexp.MustCompile(`\b\d+(?:\.+|…)`)
	// Ratings are never small, so 1.800 can only be eighteen hundred.
	wholeRating = regexp.MustCompile(`^'?(\d?)[.,'’\pZ]?(\d{3})(?:[.,]0+)?$`)
	// With fewer digits than these, the spreadsheet may have rounded.
	exponentRating = regexp.MustCompile(`^(\d)[.,](?:(\d{3})0*[eE]\+0?3|(\d{2})0*[eE]\+0?2)$`)
)

// parseRating reads a whole number in a spreadsheet's formats, or returns 0.
func parseRating(text string) (rating int) {
	for _, pattern := range []*regexp.Regexp{wholeRating, exponentRating} {
		if digits := pattern.FindStringSubmatch(text); digits != nil {
			rating, _ = strconv.Atoi(strings.Join(digits[1:], ""))
			break
		}
	}
	return rating
}

// isMissing knows how spreadsheets, databases and statistics programs write an empty cell.
func isMissing(cell string) bool {
	return slices.Contains([]string{"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none", `\n`}, strings.ToLower(cell))
}

// items splits a cell at spaces, or as people and programs write lists: a, b or ['a', 'b'].
func items(cell string) []string {
	if isMissing(cell) {
		return nil
	}
	return strings.FieldsFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;[]'"`, r) })
}

func parse(fen, moves, rating, themes string) (Puzzle, error) {
	if fen == "" {
		return Puzzle{}, text.New("puzzlefile.no-fen")
	}
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		return Puzzle{}, text.New("puzzlefile.bad-fen", "cause", notation.Message(err))
	}
	puzzle := Puzzle{FEN: position.FEN()}
	if strings.ContainsAny(moves, ".…") {
		moves = moveNumber.ReplaceAllString(moves, " ")
	}
	for _, written := range items(moves) {
		move, err := position.ParseMove(written)
		if err != nil {
			return Puzzle{}, text.New("puzzlefile.bad-move", "number", len(puzzle.Moves)+1, "cause", notation.Message(err))
		}
		puzzle.Moves = append(puzzle.Moves, position.UCI(move))
		position.Play(move)
	}
	if len(puzzle.Moves) < 2 || len(puzzle.Moves)%2 != 0 {
		return Puzzle{}, text.New("puzzlefile.odd-moves")
	}
	if puzzle.Rating = parseRating(rating); !isMissing(rating) && (puzzle.Rating < minRating || puzzle.Rating > maxRating) {
		return Puzzle{}, text.New("puzzlefile.bad-rating", "rating", fmt.Sprintf("%.20s", rating), "least", minRating, "most", maxRating)
	}
	puzzle.Themes = slices.Compact(slices.Sorted(slices.Values(items(themes))))
	return puzzle, nil
}
