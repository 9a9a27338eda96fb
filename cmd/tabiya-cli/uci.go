package main

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/players/uci"
)

func init() {
	commands["uci"] = withoutArguments("Be a UCI chess engine on standard input and output (the default)",
		func(ctx context.Context, c *console) error { return uci.Run(ctx, c.in, c.out) })
}
