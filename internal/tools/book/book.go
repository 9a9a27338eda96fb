// Package book reads lists of opening positions.
package book

import (
	"fmt"
	"os"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// DefaultPath is the book of balanced openings in the shared test data.
const DefaultPath = "../shared/data/match-openings.epd"

// Read returns the positions of a file with one FEN or EPD a line.
func Read(path string) ([]rules.Position, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var positions []rules.Position
	for number, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		position, _, err := rules.ParseFEN(line)
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, number+1, err)
		}
		positions = append(positions, position)
	}
	if len(positions) == 0 {
		return nil, fmt.Errorf("%s holds no position", path)
	}
	return positions, nil
}
