package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

func init() {
	commands["import"] = command{
		arguments: "FILE",
		summary: "Add the games of a PGN file to the app's library\n" +
			"Duplicates are skipped, and refused games are listed. The app may be open.",
		define: func(flags *flag.FlagSet) action {
			asJSON := flags.Bool("json", false, "write one JSON object for each game with a refusal or a warning, and then the counts")
			return func(ctx context.Context, c *console, args []string) error { return runImport(ctx, c, *asJSON, args) }
		},
	}
}

func runImport(ctx context.Context, c *console, asJSON bool, args []string) (err error) {
	file, err := c.openOne(args)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := store.Open(store.Folder(), schema.Current())
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(data.Close(), err) }()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	bar := c.progress(kilobytesIn(file), "Importing, KB")
	tally, err := library.New(data).Import(ctx, file, func(games []library.Outcome, bytesRead int64) {
		for _, game := range games {
			if game.Refusal != nil || len(game.Warnings) > 0 && !game.Duplicate {
				_ = bar.Clear()
				reportImported(c, asJSON, game)
			}
		}
		_ = bar.Set64(bytesRead >> 10)
	})
	_ = bar.Exit()

	var outputErr error
	if asJSON {
		outputErr = jsonLines(c.out).Encode(tally)
	} else {
		_, outputErr = fmt.Fprintf(c.out, "Added: %d. Duplicates skipped: %d. Refused: %d.\n", tally.Added, tally.Duplicates, tally.Refused)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("cancelled; the games added so far stay, and importing the file again adds the rest")
	case err == nil && tally.Refused > 0:
		return errRefused
	}
	return cmp.Or(err, outputErr)
}

// kilobytesIn returns -1 for a stream.
func kilobytesIn(input io.Reader) int64 {
	if file, ok := input.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()>>10 + 1
		}
	}
	return -1
}

func reportImported(c *console, asJSON bool, game library.Outcome) {
	if !asJSON {
		reportEntry(c.err, &pgn.Entry{Number: game.Number, Warnings: game.Warnings, Refusal: game.Refusal})
		return
	}
	line := struct {
		Game     int      `json:"game"`
		Warnings []string `json:"warnings"`
		Refusal  *refusal `json:"refusal,omitempty"`
	}{game.Number, worded(game.Warnings), refusalOf(game.Refusal)}
	_ = jsonLines(c.out).Encode(line) // a failing output fails again at the counts
}
