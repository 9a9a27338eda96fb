package main

import (
	"context"
	"flag"
	"fmt"
	"strconv"

	"github.com/tabiya-chess/tabiya/rules"
)

// maxPerftDepth is far beyond what any machine finishes.
const maxPerftDepth = 64

func init() {
	commands["perft"] = command{
		arguments: "DEPTH",
		summary:   "Count the legal move sequences of a given length",
		define: func(flags *flag.FlagSet) action {
			start := rules.Start()
			fen := flags.String("fen", start.FEN(), "count from this `FEN`, not the start position")
			return func(_ context.Context, c *console, args []string) error { return runPerft(c, *fen, args) }
		},
	}
}

func runPerft(c *console, fen string, args []string) error {
	if len(args) != 1 {
		return wrongCall("give one DEPTH")
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return wrongCall(fmt.Sprintf("the depth %q is not a whole number from 0 to %d", args[0], maxPerftDepth))
	}
	position, notices, err := rules.ParseFEN(fen)
	if err != nil {
		return err
	}
	for _, notice := range notices {
		fmt.Fprintln(c.err, notice.Message)
	}
	_, err = fmt.Fprintln(c.out, position.Perft(depth))
	return err
}
