package main

import (
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func exportCommand(c *console) *cli.Command {
	query := library.GameQuery{Order: "added"}
	filter := func(name string, value *string) cli.Flag {
		return &cli.StringFlag{Name: name, Destination: value, Usage: words("cli.flag-" + name)}
	}
	return &cli.Command{
		Name: "export", Description: words("cli.details-export"),
		Flags: []cli.Flag{
			filter("player", &query.Player), filter("result", &query.Result), filter("from", &query.From), filter("to", &query.To),
			filter("opening", &query.Opening), filter("event", &query.Event), filter("colour", &query.Colour),
			&cli.StringFlag{Name: "collection", Usage: words("cli.flag-collection-export")}, &cli.UintFlag{Name: "last", HideDefault: true, Usage: words("cli.flag-last")},
		},
		Action: func(ctx context.Context, call *cli.Command) error {
			if call.Args().Present() {
				return wrongCall{text.New("cli.export-to-file")}
			}
			return runExport(ctx, c, call, query)
		},
	}
}

func runExport(ctx context.Context, c *console, call *cli.Command, query library.GameQuery) error {
	data, err := store.Open(store.Folder(), schema.Current().Rebuilding(library.Recatalogue))
	if err != nil {
		return err
	}
	defer data.Close()
	games := library.New(data)
	if call.IsSet("collection") {
		if query.Collection, err = games.CollectionNamed(ctx, call.String("collection")); err != nil {
			return err
		}
	}
	matches, err := games.Search(ctx, query)
	if bad, ok := errors.AsType[*library.QueryError](err); ok {
		return wrongCall{text.New("cli.bad-flag", "flag", bad.Field, "cause", bad.Message)}
	}
	if err != nil {
		return err
	}
	ids := matches.IDs
	if last := call.Uint("last"); last > 0 {
		ids = ids[:min(last, uint(len(ids)))]
	}
	slices.Reverse(ids)
	export, err := games.Export(ctx, c.out, ids, library.Unsaved{})
	if damage := data.Health().Damage(); err == nil && damage != nil {
		return *damage
	}
	if err == nil && export.Lost > 0 {
		return text.New("library.lost", "count", export.Lost)
	}
	return err
}
