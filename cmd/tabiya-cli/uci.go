package main

import (
	"context"
	"flag"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/uci"
	"github.com/tabiya-chess/tabiya/internal/version"
)

func init() {
	commands["uci"] = withoutArguments("Be a UCI chess engine on standard input and output (the default)",
		func(ctx context.Context, c *console) error { return uci.Run(ctx, c.in, c.out) })
	commands["version"] = withoutArguments("Print the version", func(_ context.Context, c *console) error {
		_, err := fmt.Fprintln(c.out, "Tabiya", version.Number)
		return err
	})
}

func withoutArguments(summary string, run func(context.Context, *console) error) command {
	return command{summary: summary, define: func(*flag.FlagSet) action {
		return func(ctx context.Context, c *console, args []string) error {
			if len(args) > 0 {
				return wrongCall("this command takes no arguments")
			}
			return run(ctx, c)
		}
	}}
}
