package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

// result is one finished game.
type result struct {
	Number  int     `json:"number"`
	Points  float64 `json:"points"` // engine a's
	Reason  string  `json:"reason"`
	Opening string  `json:"opening"`
	Moves   string  `json:"moves"`
}

// record is the finished games, kept in a file if it has a path.
type record struct {
	mutex   sync.Mutex
	path    string
	text    []byte
	results []result
}

func openRecord(path string) (*record, error) {
	r := &record{path: path}
	var err error
	if r.text, err = os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range bytes.Lines(r.text) {
		var game result
		if err := json.Unmarshal(line, &game); err != nil {
			return nil, fmt.Errorf("%s is not a match log: %w", path, err)
		}
		r.results = append(r.results, game)
	}
	return r, nil
}

func (r *record) has(number int) bool {
	return slices.ContainsFunc(r.results, func(game result) bool { return game.Number == number })
}

func (r *record) add(game result) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.results = append(r.results, game)
	line, err := json.Marshal(game)
	if err != nil || r.path == "" {
		return err
	}
	r.text = append(append(r.text, line...), '\n')
	return files.WriteBytes(r.path, r.text)
}

// scoreWithMargin returns the mean points and their 95% margin. The two games of an opening are
// not independent, so the margin comes from the pairs.
func scoreWithMargin(results []result) (score, margin float64) {
	for _, game := range results {
		score += game.Points / float64(len(results))
	}
	surplus := map[int]float64{}
	for _, game := range results {
		surplus[game.Number/2] += game.Points - score
	}
	for _, points := range surplus {
		margin += points * points
	}
	return score, 1.96 * math.Sqrt(margin) / float64(len(results))
}

func elo(score float64) float64 {
	// Summing in floating point leaves a perfect score a hair off.
	score = max(0, min(1, math.Round(score*1e9)/1e9))
	return 400 * math.Log10(score/(1-score))
}

func summarize(results []result) string {
	var byHalfPoints [3]int
	var forfeits [2]map[string]int
	forfeits[0], forfeits[1] = map[string]int{}, map[string]int{}
	for _, game := range results {
		byHalfPoints[int(2*game.Points)]++
		forfeits[int(game.Points)][game.Reason]++
	}
	score, margin := scoreWithMargin(results)
	var text strings.Builder
	fmt.Fprintf(&text, "%d games: a won %d, drew %d, lost %d\n", len(results), byHalfPoints[2], byHalfPoints[1], byHalfPoints[0])
	fmt.Fprintf(&text, "score %.1f%% ± %.1f, Elo %+.0f (95%%: %+.0f to %+.0f)\n", 100*score, 100*margin, elo(score), elo(score-margin), elo(score+margin))
	for i, name := range []string{"a", "b"} {
		fmt.Fprintf(&text, "%s forfeited: %d on time, %d by an illegal move, %d by a crash\n",
			name, forfeits[i][lostOnTime], forfeits[i][illegalMove], forfeits[i][crashed])
	}
	return text.String()
}
