// Package puzzles holds the built-in puzzles, and estimates the rating and the themes of any other.
// internal/tools/puzzlemine writes its two data files; see docs/puzzles.md.
package puzzles

import (
	"bytes"
	_ "embed"
	"sync"

	"github.com/klauspost/compress/gzip"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
)

//go:embed builtin.csv.gz
var packed []byte

// BuiltIn returns the built-in puzzles, easiest first. They are unpacked at the first call and then
// shared, so callers must not change them.
var BuiltIn = sync.OnceValues(func() (all []puzzle.Puzzle, err error) {
	rows, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	for p, err := range puzzle.Read(rows) {
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
})

// Estimator rates puzzles and names their themes, in about a millisecond each and always alike.
// The zero value is ready, and takes its memory at the first use. It is not safe for concurrent use.
type Estimator struct {
	engine *engine.Engine
	scene  features.Scene
	pass   model.Pass
}

// Complete estimates the rating and the themes that a puzzle from [puzzle.Read] lacks.
func (e *Estimator) Complete(p *puzzle.Puzzle) error {
	if p.Rating != 0 && len(p.Themes) > 0 {
		return nil
	}
	whole, err := p.Line()
	if err == nil && p.Rating == 0 {
		p.Rating, err = e.Rate(whole.Upto(1), whole.Moves[1:])
	}
	if err == nil && len(p.Themes) == 0 {
		p.Themes = e.themes(whole)
	}
	return err
}
