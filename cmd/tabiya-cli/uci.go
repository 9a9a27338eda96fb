package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/players/uci"
)

func uciCommand(c *console) *cli.Command { return withoutArguments("uci", c, runUCI) }

func runUCI(ctx context.Context, c *console) error { return uci.Run(ctx, c.in, c.out) }
