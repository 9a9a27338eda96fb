package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// maxPerftDepth is far beyond what any machine finishes.
const maxPerftDepth = 64

func perftCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "perft", ArgsUsage: "DEPTH", Flags: []cli.Flag{fenFlag()},
		Action: func(_ context.Context, call *cli.Command) error {
			return runPerft(c, call.String("fen"), call.Args().Slice())
		},
	}
}

func runPerft(c *console, fen string, args []string) error {
	if len(args) != 1 {
		return wrongCall{text.New("cli.one-depth")}
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return wrongCall{text.New("cli.bad-depth", "depth", args[0], "most", maxPerftDepth)}
	}
	position, notices, err := rules.ParseFEN(fen)
	if err != nil {
		return err
	}
	for _, notice := range notation.Notices(notices) {
		c.say(notice)
	}
	_, err = fmt.Fprintln(c.out, position.Perft(depth))
	return err
}
