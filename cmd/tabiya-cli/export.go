package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

func init() {
	commands["export"] = command{
		summary: "Write the app's library to standard output as PGN\n" +
			"The games come in the order in which they were added. The flags narrow it down.",
		define: func(flags *flag.FlagSet) action {
			query := library.GameQuery{Order: "added"}
			flags.StringVar(&query.Player, "player", "", "words of either player's `NAME`")
			flags.StringVar(&query.Result, "result", "", "the `RESULT`: 1-0, 0-1, 1/2-1/2, *, or with --player, won or lost")
			flags.StringVar(&query.From, "from", "", "the first `DATE`: 2024, 2024-03 or 2024-03-09")
			flags.StringVar(&query.To, "to", "", "the last `DATE`")
			flags.StringVar(&query.Opening, "opening", "", "words of its `NAME`, an ECO code, or a range such as B20-B99")
			last := flags.Uint("last", 0, "only the `N` matching games that were added last")
			return func(ctx context.Context, c *console, args []string) error {
				if len(args) > 0 {
					return wrongCall("it takes no arguments; to write a file, use: tabiya-cli export > FILE")
				}
				return runExport(ctx, c, query, *last)
			}
		},
	}
}

func runExport(ctx context.Context, c *console, query library.GameQuery, last uint) error {
	data, err := store.Open(store.Folder(), schema.Current())
	if err != nil {
		return err
	}
	defer data.Close()
	games := library.New(data)
	matches, err := games.Search(ctx, query)
	if bad, ok := errors.AsType[*library.QueryError](err); ok {
		return wrongCall(fmt.Sprintf("--%s: %s", bad.Field, bad.Message))
	}
	if err != nil {
		return err
	}
	ids := matches.IDs
	if last > 0 {
		ids = ids[:min(last, uint(len(ids)))]
	}
	slices.Reverse(ids)
	_, err = games.Export(ctx, c.out, ids)
	return err
}
