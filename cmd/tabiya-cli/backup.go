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
	"github.com/tabiya-chess/tabiya/internal/feature/backup"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func backupCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "backup", ArgsUsage: "FILE", Description: words("cli.details-backup"),
		Action: withBackupFile(func(ctx context.Context, _ *cli.Command, path string) error {
			if path == "-" {
				return wrongCall{text.New("cli.one-backup")}
			}
			return runBackup(ctx, c, path)
		}),
	}
}

func restoreCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "restore", ArgsUsage: "FILE", Description: words("cli.details-restore"),
		Flags: []cli.Flag{jsonFlag(words("cli.flag-json-restore"))},
		Action: withBackupFile(func(ctx context.Context, call *cli.Command, path string) error {
			return runRestore(ctx, c, path, call.Bool("json"))
		}),
	}
}

// withBackupFile lets an interrupt end the work cleanly.
func withBackupFile(run func(ctx context.Context, call *cli.Command, path string) error) cli.ActionFunc {
	return func(ctx context.Context, call *cli.Command) error {
		path := call.Args().First()
		if call.NArg() != 1 || path == "" {
			return wrongCall{text.New("cli.one-backup")}
		}
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		return run(ctx, call, path)
	}
}

func runBackup(ctx context.Context, c *console, path string) error {
	data, err := store.Open(store.Folder(), schema.Current())
	if err != nil {
		return err
	}
	defer data.Close()
	bar := c.progress(100, words("cli.backing-up"))
	err = data.BackUp(ctx, path, func(done float64) { _ = bar.Set(int(100 * done)) })
	_ = errors.Join(bar.Clear(), bar.Exit())
	if errors.Is(err, context.Canceled) {
		return text.New("backup.cancelled")
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, text.New("backup.written", "file", path))
	return err
}

// openBackup also takes standard input or a pipe.
func openBackup(ctx context.Context, c *console, path string) (*store.Backup, error) {
	if path == "-" {
		return store.ReadBackup(ctx, files.FromStream(ctx, words("cli.standard-input"), c.in, files.Backups), schema.Current())
	}
	if info, err := os.Stat(path); err != nil || info.Mode()&os.ModeNamedPipe == 0 {
		return store.OpenBackup(ctx, path, schema.Current())
	}
	pipe, err := files.OpenAny(ctx, path, files.Backups)
	if err != nil {
		return nil, err
	}
	return store.ReadBackup(ctx, pipe, schema.Current())
}

func runRestore(ctx context.Context, c *console, path string, asJSON bool) (err error) {
	from, err := openBackup(ctx, c, path)
	if err != nil {
		return backup.Restored{}.Failure(err)
	}
	defer from.Close()
	data, err := store.Open(store.Folder(), schema.Current())
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(data.Close(), err) }()

	bar := c.progress(100, words("cli.restoring"))
	games := library.New(data)
	// The games that have arrived are indexed on another core meanwhile.
	background := jobs.NewRunner(fault.NewLog(store.LogPath(store.Folder())), func(error) {})
	index := games.KeepIndexed(background)
	done, err := backup.Restore(ctx, data, from, app.Restorers(games), func(done float64) {
		index()
		_ = bar.Set(int(100 * done))
	}, func(begun backup.Restored) { data.NoteRestore(begun.Fresh) })
	background.Close()
	_ = errors.Join(bar.Clear(), bar.Exit())
	if !done.Began {
		return done.Failure(err)
	}
	data.NoteRestore(nil)
	if err == nil {
		_ = indexPositions(ctx, c, games) // explore does whatever is left
	}
	var outputErr error
	if asJSON {
		outputErr = jsonLines(c.out).Encode(done)
	} else {
		_, outputErr = fmt.Fprintln(c.out, done.Message())
	}
	switch {
	case err != nil:
		return done.Failure(err)
	case done.Refused > 0:
		return text.New("backup.left-out", "count", done.Refused)
	}
	return outputErr
}
