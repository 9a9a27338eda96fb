// Command puzzlemine makes and measures the data of package coach/puzzles. See docs/puzzles.md.
//
//	go run ./internal/tools/puzzlemine [flags] mine|vary|fit|pack|check|compare
//
// Run it from the top of the checkout. It uses one core. The work of mine, vary, pack and check is kept in
// the user's cache folder, so they carry on if stopped.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

const packageFolder = "internal/coach/puzzles"

type settings struct {
	data, cache, stockfish string
	count                  int
	seed                   uint64
}

var commands = map[string]struct {
	count int
	run   func(*settings) error
}{
	"mine":    {10200, (*settings).mine},
	"vary":    {0, (*settings).vary},
	"fit":     {80000, (*settings).fit},
	"pack":    {5100, (*settings).pack},
	"check":   {200, (*settings).check},
	"compare": {3000, (*settings).compare},
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.StringVar(&s.data, "data", "../shared/data", "the `folder` with puzzles.csv.gz and more-puzzles.csv.gz")
	flag.StringVar(&s.cache, "cache", job.CacheFolder("puzzlemine"), "the `folder` that keeps the work done")
	flag.StringVar(&s.stockfish, "stockfish", "stockfish", "the `program` that check asks")
	flag.IntVar(&s.count, "count", 0, "how many games to mine, or puzzles to use (default as in docs/puzzles.md)")
	flag.Uint64Var(&s.seed, "seed", 1, "for the samples of fit, check and compare")
	flag.Parse()
	command, known := commands[flag.Arg(0)]
	if !known || flag.NArg() != 1 || s.count < 0 {
		fmt.Fprintln(os.Stderr, "Usage: puzzlemine [flags] mine|vary|fit|pack|check|compare")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if s.count == 0 {
		s.count = command.count
	}
	if err := command.run(&s); err != nil {
		log.Fatal(err)
	}
}
