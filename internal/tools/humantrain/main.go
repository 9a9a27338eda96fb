// Command humantrain trains the human-like opponent's move model. Run it from the top of the
// checkout. If it is stopped, the same command carries on from its last checkpoint.
//
//	go run ./internal/tools/humantrain
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

// settings are all that decides the trained weights, besides the games.
type settings struct {
	positions   int
	rate, decay float64
	seed        uint64
}

func main() {
	log.SetFlags(0)
	var s settings
	games := flag.String("games", humangames.DefaultPath, "the table of games")
	out := flag.String("out", "internal/players/human/model/weights.bin", "the model file to write")
	flag.IntVar(&s.positions, "positions", 12_500_000, "how many positions to learn from, counting repeats")
	flag.Float64Var(&s.rate, "rate", 0.0014, "the highest learning rate")
	flag.Float64Var(&s.decay, "decay", 0.05, "the weight decay")
	flag.Uint64Var(&s.seed, "seed", 1, "the seed of the first weights and of the positions' order")
	flag.Parse()

	name := fmt.Sprintf("%d-%g-%g-%d.gob", s.positions, s.rate, s.decay, s.seed)
	if err := train(s, *games, filepath.Join(job.CacheFolder("humantrain"), name), *out); err != nil {
		log.Fatal(err)
	}
}
