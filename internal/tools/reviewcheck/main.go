// Command reviewcheck measures the review against Lichess's puzzles and marks, and against Stockfish.
//
//	go run ./internal/tools/reviewcheck [flags] puzzles|games|lines|terms|drills|sentences|fit
//
// Every search is kept in the user's cache folder, so a second run repeats only what has changed.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

type settings struct {
	data            string
	skip, count     int
	tuning, verbose bool
	options         review.Options
	// nodes is how many the searches were allowed, whether or not they were kept.
	nodes atomic.Int64
}

var checks = map[string]struct {
	count int
	run   func(*settings, context.Context) error
}{
	"puzzles":   {1000, (*settings).checkPuzzles},
	"games":     {25, (*settings).checkGames},
	"lines":     {25, (*settings).checkLines},
	"terms":     {25, (*settings).checkTerms},
	"fit":       {25, (*settings).fitCurve},
	"drills":    {25, (*settings).checkDrills},
	"sentences": {10, (*settings).printSentences},
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.StringVar(&s.data, "data", "../shared/data", "the `folder` with puzzles.csv.gz and recent-judged-games.pgn.gz")
	flag.IntVar(&s.count, "count", 0, "how many puzzles or games to use (default 1000 puzzles, 25 games, 10 for sentences)")
	flag.IntVar(&s.skip, "skip", 0, "how many to pass over first")
	flag.BoolVar(&s.tuning, "tuning", false, "use the puzzles or games set aside for tuning, not those to report on")
	flag.BoolVar(&s.verbose, "v", false, "list every disagreement")
	flag.IntVar(&s.options.Workers, "threads", 1, "cores to use")
	flag.Int64Var(&s.options.Nodes, "nodes", review.DefaultNodes, "as for tabiya-cli review")
	engineName := flag.String("engine", "", "use the searches kept under this `name`, whichever engine made them")
	flag.Parse()
	check, known := checks[flag.Arg(0)]
	if !known || flag.NArg() != 1 || s.skip < 0 || s.count < 0 {
		fmt.Fprintln(os.Stderr, "Usage: reviewcheck [flags] puzzles|games|lines|terms|drills|sentences|fit")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if s.count == 0 {
		s.count = check.count
	}
	ctx := context.Background()
	var err error
	if s.options.Engine, err = s.keptSearches(ctx, *engineName); err == nil {
		err = check.run(&s, ctx)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Nodes asked for: %.2f million each\n", float64(s.nodes.Load())/1e6/float64(s.count))
}

// share counts how often something holds.
type share struct{ hits, of int }

func (s *share) add(hit bool) {
	if s.of++; hit {
		s.hits++
	}
}

func (s share) String() string {
	return fmt.Sprintf("%5.1f%% (%d of %d)", 100*float64(s.hits)/float64(max(1, s.of)), s.hits, s.of)
}
