package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func importCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "import", ArgsUsage: "FILE", Description: words("cli.details-import"),
		Flags:  []cli.Flag{encodingFlag(), &cli.StringFlag{Name: "collection", Usage: words("cli.flag-collection-import")}, jsonFlag(words("cli.flag-json-import"))},
		Action: func(ctx context.Context, call *cli.Command) error { return runImport(ctx, c, call) },
	}
}

func runImport(ctx context.Context, c *console, call *cli.Command) (err error) {
	asJSON := call.Bool("json")
	filing := library.FilingByFile(call.Args().First())
	if call.IsSet("collection") {
		if filing, err = library.FilingUnder(call.String("collection")); err != nil {
			return wrongCall{text.New("cli.bad-flag", "flag", "collection", "cause", text.Of(err))}
		}
	}
	file, err := c.openOne(ctx, call, files.Games)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := store.Open(store.Folder(), schema.Current())
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(data.Close(), err) }()
	if err := data.Health().Err; err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	bar := c.progress(100, words("cli.importing"))
	tally, err := app.NewLibrary(data).Import(ctx, file.File, file.encoding, filing, func(games []library.Outcome) {
		for _, game := range games {
			if game.Refusal != nil || len(game.Warnings) > 0 && game.IsNews() {
				_ = bar.Clear()
				reportImported(c, asJSON, game)
			}
		}
		_ = bar.Set(int(100 * file.Progress()))
	})
	_ = bar.Exit()
	if file.needsEncoding() {
		c.say(text.New("cli.not-unicode"))
	}
	if filing.IsRenamed() {
		c.say(text.New("collections.filed", "name", filing.Collection.Name))
	}

	var outputErr error
	if asJSON {
		outputErr = jsonLines(c.out).Encode(tally)
	} else {
		_, outputErr = fmt.Fprintln(c.out, tally.Message())
	}
	switch {
	case errors.Is(err, context.Canceled):
		return text.New("cli.import-cancelled")
	case err == nil && tally.Refused > 0:
		return errRefused
	}
	return cmp.Or(err, outputErr)
}

func reportImported(c *console, asJSON bool, game library.Outcome) {
	if !asJSON {
		c.reportEntry(&pgn.Entry{Number: game.Number, Warnings: game.Warnings, Refusal: game.Refusal})
		return
	}
	line := struct {
		Game     int      `json:"game"`
		Warnings []string `json:"warnings"`
		Refusal  *refusal `json:"refusal,omitempty"`
	}{game.Number, worded(game.Warnings), refusalOf(game.Refusal)}
	_ = jsonLines(c.out).Encode(line) // a failing output fails again at the counts
}
