package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

const (
	fittingFile, otherFile = "puzzles.csv.gz", "more-puzzles.csv.gz"
	// One row in this many of the fitting file is held out of the fit.
	heldOutEvery = 10
)

func isHeldOut(row int) bool { return row%heldOutEvery == 0 }

// readLichess returns a sample of some rows of a file.
func (s *settings) readLichess(name string, wanted func(row int) bool) (read []puzzle.Puzzle, err error) {
	file, err := files.Open(context.Background(), filepath.Join(s.data, name), files.Puzzles)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	row := 0
	for p, err := range puzzle.Read(file.Text(files.Encoding{})) {
		if err != nil {
			return nil, err
		}
		if row++; wanted(row) {
			read = append(read, p)
		}
	}
	return s.sample(read), nil
}

// sample draws count puzzles by lot. A puzzle's lot does not depend on the others, so most of a
// sample, and the work done on it, stays when the set changes.
func (s *settings) sample(all []puzzle.Puzzle) []puzzle.Puzzle {
	lots := map[string]uint32{}
	for _, p := range all {
		sum := sha256.Sum256(fmt.Append(nil, s.seed, p.FEN))
		lots[p.FEN] = binary.BigEndian.Uint32(sum[:])
	}
	all = slices.SortedStableFunc(slices.Values(all), func(a, b puzzle.Puzzle) int { return cmp.Compare(lots[a.FEN], lots[b.FEN]) })
	return all[:min(s.count, len(all))]
}

// compare sets the estimates beside Lichess's ratings and themes, on puzzles that fit does not use.
func (s *settings) compare() error {
	var estimator puzzles.Estimator
	for _, name := range []string{fittingFile, otherFile} {
		theirs, err := s.readLichess(name, func(row int) bool { return name == otherFile || isHeldOut(row) })
		if err != nil {
			return err
		}
		ours, bar := make([]puzzle.Puzzle, len(theirs)), job.Progress(len(theirs), name)
		for i, p := range theirs {
			ours[i] = puzzle.Puzzle{FEN: p.FEN, Moves: p.Moves}
			if err := estimator.Complete(&ours[i]); err != nil {
				return err
			}
			_ = bar.Add(1)
		}
		compareRatings(ours, theirs)
		compareThemes(ours, theirs)
	}
	return nil
}

func compareRatings(ours, theirs []puzzle.Puzzle) {
	var x, y, xx, yy, xy, distance float64
	bands, n := map[int][3]int{}, float64(len(ours))
	for i := range ours {
		a, b := float64(ours[i].Rating), float64(theirs[i].Rating)
		x, y, xx, yy, xy, distance = x+a/n, y+b/n, xx+a*a/n, yy+b*b/n, xy+a*b/n, distance+math.Abs(a-b)/n
		band := ours[i].Rating / bandWidth
		bands[band] = [3]int{bands[band][0] + 1, bands[band][1] + ours[i].Rating, bands[band][2] + theirs[i].Rating}
	}
	fmt.Printf("%d puzzles: correlation %.3f, mean error %.0f, ours less theirs %+.0f\n",
		len(ours), (xy-x*y)/math.Sqrt((xx-x*x)*(yy-y*y)), distance, x-y)
	for _, band := range slices.Sorted(maps.Keys(bands)) {
		count, our, their := bands[band][0], bands[band][1], bands[band][2]
		fmt.Printf("  %4d that we rate about %4d: Lichess %4d\n", count, our/count, their/count)
	}
}

func compareThemes(ours, theirs []puzzle.Puzzle) {
	for _, theme := range puzzles.Offered() {
		var named, tagged, both float64
		for i := range ours {
			we, they := slices.Contains(ours[i].Themes, theme), slices.Contains(theirs[i].Themes, theme)
			if we {
				named++
			}
			if they {
				tagged++
			}
			if we && they {
				both++
			}
		}
		fmt.Printf("  %-18s Lichess has %3.0f%% of our %4.0f, and we have %3.0f%% of its %4.0f\n", theme, 100*both/named, named, 100*both/tagged, tagged)
	}
}
