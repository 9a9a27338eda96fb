package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

const (
	// verdictsFile has the fault, if any, that a deep search found in each puzzle.
	verdictsFile = "verdicts.csv"

	bandWidth, leastOfTheme = 200, 50
	// Puzzles from this rating up are so few that they are chosen first.
	scarceRating = 2000
	// Bands and themes are first filled to these shares of the set, if the candidates allow.
	bandShare, themeShare = 0.06, 0.02
)

// ceilings are the shares of the set past which the commonest themes are taken only to fill a band or a theme.
var ceilings = map[string]float64{"oneMove": 0.2, "mate": 0.38, "hangingPiece": 0.15, "fork": 0.24}

type candidate struct {
	puzzle.Puzzle
	game int
}

// pack rates the candidates, names their themes, and writes a varied choice of those that a deep search confirms.
func (s *settings) pack() error {
	candidates, err := s.readCandidates()
	if err != nil {
		return err
	}
	verdicts, err := s.openJournal(verdictsFile)
	if err != nil {
		return err
	}
	defer verdicts.close()
	rivals, err := s.openJournal(rivalsFile)
	if err != nil {
		return err
	}
	defer rivals.close()
	j := newJudge()
	confirm, secondLook := verdicts.remembered(j.confirm), rivals.remembered(j.secondLook)
	chosen, err := choose(candidates, s.count, func(p puzzle.Puzzle) (string, error) {
		if fault, err := confirm(p); fault != "" || err != nil {
			return fault, err
		}
		return secondLook(p)
	})
	if err != nil {
		return err
	}
	chosen.dropThinThemes()
	slices.SortStableFunc(chosen.puzzles, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	var packed bytes.Buffer
	rows, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	fmt.Fprintln(rows, "FEN,Moves,Rating,Themes")
	for _, p := range chosen.puzzles {
		fmt.Fprintf(rows, "%s,%s,%d,%s\n", p.FEN, strings.Join(p.Moves, " "), p.Rating, strings.Join(p.Themes, " "))
	}
	if err := rows.Close(); err != nil {
		return err
	}
	fmt.Printf("\n%d puzzles of %d candidates, in %d bytes\n", len(chosen.puzzles), len(candidates), packed.Len())
	for _, group := range slices.Sorted(maps.Keys(chosen.counts)) {
		fmt.Printf("%-18s %5d\n", group, chosen.counts[group])
	}
	return os.WriteFile(filepath.Join(packageFolder, "builtin.csv.gz"), packed.Bytes(), 0o600)
}

// readMined returns the variants and the candidates, with no ratings or themes yet.
func (s *settings) readMined() (variants, mined []candidate, err error) {
	if mined, err = s.readJournal(candidatesFile); err == nil && len(mined) == 0 {
		err = fmt.Errorf("%s has no candidates: run mine first", s.cache)
	}
	if err == nil {
		variants, err = s.readJournal(variantsFile)
	}
	return variants, mined, err
}

// readCandidates puts the variants first, so that they are chosen before what they came from.
func (s *settings) readCandidates() ([]candidate, error) {
	variants, mined, err := s.readMined()
	if err != nil {
		return nil, err
	}
	var estimator puzzles.Estimator
	all := slices.Concat(variants, mined)
	bar := job.Progress(len(all), "rating")
	for i := range all {
		if err := estimator.Complete(&all[i].Puzzle); err != nil {
			return nil, err
		}
		_ = bar.Add(1)
	}
	slices.SortStableFunc(all[:len(variants)], byShortfall)
	// A single move that shows no theme is a plain trade or recapture.
	return slices.DeleteFunc(all, func(c candidate) bool { return len(c.Moves) == 2 && !c.hasPoint() }), nil
}

// hasPoint reports whether a puzzle has a theme besides its length and its phase.
func (c candidate) hasPoint() bool {
	return slices.ContainsFunc(c.Themes, func(theme string) bool {
		return !strings.HasSuffix(theme, "game") && !slices.Contains([]string{"opening", "oneMove", "short", "long", "veryLong"}, theme)
	})
}

func (c candidate) band() string { return fmt.Sprintf("%4d", c.Rating/bandWidth*bandWidth) }

// marks returns what no two puzzles may share: a position, or the first or last move of a solution
// within one game, where the same chance often stays open for several moves.
func (c candidate) marks() (marks []any, err error) {
	whole, err := c.Line()
	for ply := range len(whole.Moves) + 1 {
		marks = append(marks, line.KeyOf(new(whole.Upto(ply).Position())).WithoutEnPassant())
	}
	return append(marks, fmt.Sprint(c.game, c.Moves[1]), fmt.Sprint(c.game, c.Moves[len(c.Moves)-1])), err
}

// selection is the puzzles chosen so far, with how many each band and theme has.
type selection struct {
	puzzles []puzzle.Puzzle
	counts  map[string]int
}

// dropThinThemes takes away the names that too few puzzles have to be worth choosing.
func (s *selection) dropThinThemes() {
	offered := puzzles.Offered()
	for i, p := range s.puzzles {
		s.puzzles[i].Themes = slices.DeleteFunc(p.Themes, func(theme string) bool {
			return s.counts[theme] < leastOfTheme && !slices.Contains(offered, theme)
		})
	}
}

// choose serves the bands and themes that are short before it fills the set up, and asks for a
// puzzle's fault only when it wants the puzzle.
func choose(candidates []candidate, size int, faultOf func(puzzle.Puzzle) (string, error)) (selection, error) {
	s, taken, offered := selection{counts: map[string]int{}}, map[any]bool{}, puzzles.Offered()
	under := func(group string, share float64) bool { return float64(s.counts[group]) < share*float64(size) }
	fillsTheme := func(c candidate) bool {
		return slices.ContainsFunc(c.Themes, func(theme string) bool { return slices.Contains(offered, theme) && under(theme, themeShare) })
	}
	fits := func(c candidate) bool {
		return !slices.ContainsFunc(c.Themes, func(theme string) bool { return !under(theme, cmp.Or(ceilings[theme], 1)) })
	}
	bar := job.Progress(size, "confirming")
	for _, wanted := range []func(candidate) bool{
		func(c candidate) bool { return c.Rating >= scarceRating && under(c.band(), bandShare) },
		fillsTheme,
		func(c candidate) bool { return under(c.band(), bandShare) && c.hasPoint() },
		func(c candidate) bool { return under(c.band(), bandShare) },
		func(c candidate) bool { return fits(c) && c.hasPoint() },
		fits,
	} {
		for _, c := range candidates {
			if len(s.puzzles) == size || !wanted(c) {
				continue
			}
			marks, err := c.marks()
			if err != nil {
				return s, err
			}
			if slices.ContainsFunc(marks, func(mark any) bool { return taken[mark] }) {
				continue
			}
			if fault, err := faultOf(c.Puzzle); err != nil {
				return s, err
			} else if fault != "" {
				continue
			}
			for _, mark := range marks {
				taken[mark] = true
			}
			for _, group := range append([]string{c.band()}, c.Themes...) {
				s.counts[group]++
			}
			s.puzzles = append(s.puzzles, c.Puzzle)
			_ = bar.Add(1)
		}
	}
	return s, nil
}
