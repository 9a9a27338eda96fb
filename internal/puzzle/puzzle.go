// Package puzzle reads puzzle files in Lichess's CSV format, as published or as
// a spreadsheet saves them.
package puzzle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// Puzzle is a position and its solution. It has no id, because spreadsheets
// turn ids such as 00008 and 1e234 into numbers: the moves identify it.
type Puzzle struct {
	// FEN is the position before the first of Moves, which is the opponent's
	// mistake. The solver plays every second move.
	FEN    string
	Moves  []string
	Rating int
	Themes []string
}

const minRating, maxRating = 100, 4000

// ratingPattern takes a whole number with any thousands mark and any zero
// decimals. Ratings are never small, so 1.800 can only be eighteen hundred.
var ratingPattern = regexp.MustCompile(`^'?(\d?)[.,'’\pZ]?(\d{3})(?:[.,]0+)?$`)

func parse(fen, moves, rating, themes string) (Puzzle, error) {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		return Puzzle{}, fmt.Errorf("FEN: %w", err)
	}
	puzzle := Puzzle{FEN: position.FEN()}
	for text := range strings.FieldsSeq(moves) {
		move, err := position.ParseMove(text)
		if err != nil {
			return Puzzle{}, fmt.Errorf("move %d: %w", len(puzzle.Moves)+1, err)
		}
		puzzle.Moves = append(puzzle.Moves, position.UCI(move))
		position.Play(move)
	}
	if len(puzzle.Moves) < 2 || len(puzzle.Moves)%2 != 0 {
		return Puzzle{}, errors.New("the moves must start with the opponent's and end with the solver's")
	}
	if digits := ratingPattern.FindStringSubmatch(rating); digits != nil {
		puzzle.Rating, _ = strconv.Atoi(digits[1] + digits[2])
	}
	if puzzle.Rating < minRating || puzzle.Rating > maxRating {
		return Puzzle{}, fmt.Errorf("the rating %.20q is not a whole number from %d to %d", rating, minRating, maxRating)
	}
	puzzle.Themes = slices.Compact(slices.Sorted(strings.FieldsSeq(themes)))
	return puzzle, nil
}
