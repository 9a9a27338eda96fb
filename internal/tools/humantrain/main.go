// Command humantrain trains the human-like opponent. Run it from the top of the checkout, one part at
// a time and in this order, since each part is built on the ones before.
//
//	go run ./internal/tools/humantrain [flags] model|foresight|pause
//
// The model takes longest. If it is stopped, the same command carries on from its last checkpoint.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

// settings are all that decides the trained weights, besides the games.
type settings struct {
	passes      int
	rate, decay float64
	seed        uint64
}

func main() {
	log.SetFlags(0)
	var s settings
	games := flag.String("games", strings.Join([]string{humangames.Recent, humangames.Banded, humangames.Older}, ","),
		"up to three tables of games, of which the first sets the scale of ratings")
	clocks := flag.String("clocks", humangames.Clocked, "games with the clock after each move, as PGN")
	out := flag.String("out", "internal/players/human", "the package's folder")
	flag.IntVar(&s.passes, "passes", 2, "how many times the model goes through all the tables, before the first once more")
	flag.Float64Var(&s.rate, "rate", 0.0014, "the model's highest learning rate")
	flag.Float64Var(&s.decay, "decay", 0.05, "the model's weight decay")
	flag.Uint64Var(&s.seed, "seed", 1, "the seed of the first weights and of the positions' order")
	flag.Parse()

	var err error
	switch tables := strings.Split(*games, ","); strings.Join(flag.Args(), " ") {
	case "model":
		checkpoint := filepath.Join(job.CacheFolder("humantrain"), fmt.Sprintf("%d-%g-%g-%d.gob", s.passes, s.rate, s.decay, s.seed))
		err = train(s, tables, checkpoint, filepath.Join(*out, "model", "weights.bin"))
	case "foresight":
		err = fitForesight(tables[0], s.seed, filepath.Join(*out, "foresight.bin"))
	case "pause":
		err = fitPause(*clocks, s.seed, filepath.Join(*out, "pause.bin"))
	default:
		log.Println("Usage: humantrain [flags] model|foresight|pause")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err != nil {
		log.Fatal(err)
	}
}
