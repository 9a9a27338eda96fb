package main

import (
	"context"
	"fmt"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

const benchDepth = 14

// benchPositions run from the opening to the ending, and include castling, promotion and Chess960.
var benchPositions = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	"r1bqk2r/p4pp1/2pb1n1p/n3N3/4p3/8/PPPPBPPP/RNBQK2R w KQkq - 2 11",
	"r2qk2r/1p1nbppp/p2pbn2/4p3/4P3/1NN1BP2/PPPQ2PP/R3KB1R w KQkq - 3 10",
	"r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN4/PP2BPPP/R1BQ1RK1 w - - 0 11",
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	"rq3rk1/ppp3pp/4p3/4P3/5n2/1Q3N2/PP3PPP/R4RK1 w - - 0 16",
	"2r2rk1/1b2qppp/p3pn2/1p6/3P4/P1NQ4/BP3PPP/3RR1K1 b - - 2 19",
	"bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w FCfc - 0 1",
	"6k1/1p3pp1/p1n4p/3r4/8/1P2BP1P/P4KP1/2R5 w - - 1 30",
	"8/5pk1/6p1/P6p/r6P/6P1/5PK1/1R6 w - - 0 42",
	"8/1p3k2/p1p2p2/P1P1p1p1/1P2P1P1/3K1P2/8/2B3n1 b - - 4 48",
	"8/1P3qk1/6p1/7p/3Q3P/6P1/6K1/8 b - - 2 55",
}

func benchCommand(c *console) *cli.Command { return withoutArguments("bench", c, runBench) }

func runBench(ctx context.Context, c *console) error {
	e := engine.New(engine.Options{})
	var nodes int64
	var elapsed time.Duration
	for _, fen := range benchPositions {
		position, _, err := rules.ParseFEN(fen)
		if err != nil {
			return err
		}
		e.Reset()
		result, err := e.Search(ctx, engine.Request{Start: position, Depth: benchDepth})
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, "%-7s %9d  %s\n", position.SAN(result.Lines[0].Moves[0]), result.Nodes, fen)
		nodes, elapsed = nodes+result.Nodes, elapsed+result.Elapsed
	}
	_, err := fmt.Fprintf(c.out, "%d nodes %.0f nps\n", nodes, float64(nodes)/elapsed.Seconds())
	return err
}
