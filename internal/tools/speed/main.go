// Command speed measures perft and search speed beside another UCI engine, taking turns so that
// both meet the same machine. It reports each one's best of several rounds.
package main

import (
	"flag"
	"fmt"
	"log"
	"time"

	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
)

const (
	start    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	middle   = "2r2rk1/1b2qppp/p3pn2/1p6/3P4/P1NQ4/BP3PPP/3RR1K1 b - - 2 19"
	ending   = "6k1/1p3pp1/p1n4p/3r4/8/1P2BP1P/P4KP1/2R5 w - - 1 30"
)

// trial makes an engine visit some nodes, and returns how many and in what time.
type trial func(e *uciclient.Engine) (int64, time.Duration, error)

func main() {
	ours := flag.String("ours", "build/bin/tabiya-cli", "our engine")
	other := flag.String("other", "stockfish", "the engine to compare with")
	rounds := flag.Int("rounds", 3, "how often to repeat each measurement")
	flag.Parse()
	if err := run(*ours, *other, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(ours, other string, rounds int) error {
	var engines [3]*uciclient.Engine
	for i, e := range [][2]string{{ours, "Threads=1"}, {other, "Threads=1"}, {ours, "Threads=2"}} {
		var err error
		if engines[i], err = uciclient.Start(e[0], e[1]); err != nil {
			return err
		}
		defer engines[i].Close()
	}
	fmt.Printf("Million nodes a second: %s, then %s\n", engines[0].Name, engines[1].Name)
	for _, row := range []struct {
		name  string
		trial trial
		pair  [2]*uciclient.Engine
	}{
		{"perft, start position, depth 6", perft(start, 6), [2]*uciclient.Engine(engines[:2])},
		{"perft, Kiwipete, depth 5", perft(kiwipete, 5), [2]*uciclient.Engine(engines[:2])},
		{"search", search, [2]*uciclient.Engine(engines[:2])},
		{"search, our two threads, then our one", search, [2]*uciclient.Engine{engines[2], engines[0]}},
	} {
		var best [2]float64
		for turn := range 2 * rounds {
			nodes, elapsed, err := row.trial(row.pair[turn%2])
			if err != nil {
				return err
			}
			best[turn%2] = max(best[turn%2], float64(nodes)/elapsed.Seconds()/1e6)
		}
		fmt.Printf("%-38s %7.2f %7.2f  %.2f times\n", row.name, best[0], best[1], best[0]/best[1])
	}
	return nil
}

func perft(fen string, depth int) trial {
	return func(e *uciclient.Engine) (int64, time.Duration, error) {
		began := time.Now()
		count, err := e.Perft(fen, depth)
		return int64(count), time.Since(began), err
	}
}

func search(e *uciclient.Engine) (nodes int64, elapsed time.Duration, err error) {
	for _, fen := range []string{start, kiwipete, middle, ending} {
		if err := e.NewGame(); err != nil {
			return 0, 0, err
		}
		began := time.Now()
		answer, err := e.Search(fen, "movetime 500")
		if err != nil {
			return 0, 0, err
		}
		nodes, elapsed = nodes+answer.Nodes, elapsed+time.Since(began)
	}
	return nodes, elapsed, nil
}
