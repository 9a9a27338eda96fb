package main

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func puzzlesCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "puzzles", ArgsUsage: "[FILE]", Description: words("cli.details-puzzles"),
		Flags: []cli.Flag{jsonFlag(words("cli.flag-json-puzzles")), encodingFlag()},
		Action: func(ctx context.Context, call *cli.Command) error {
			write := func(p puzzle.Puzzle) error { return writePuzzle(c.out, call.Bool("json"), p) }
			if call.Args().Present() {
				return c.eachPuzzle(ctx, call, write)
			}
			all, err := puzzles.BuiltIn()
			for i := 0; err == nil && i < len(all); i++ {
				err = write(all[i])
			}
			return err
		},
	}
}

// eachPuzzle passes on the completed puzzles of the FILE argument, and ends with errRefused if a row was refused.
func (c *console) eachPuzzle(ctx context.Context, call *cli.Command, use func(puzzle.Puzzle) error) (outcome error) {
	in, err := c.openOne(ctx, call, files.Puzzles)
	if err != nil {
		return err
	}
	defer in.Close()
	var estimator puzzles.Estimator
	warned := false
	for p, err := range puzzle.Read(in.Text(in.encoding)) {
		if _, isRow := errors.AsType[*puzzle.RowError](err); isRow {
			c.say(text.Of(err))
			outcome = errRefused
			continue
		}
		if !warned && in.needsEncoding() && !isASCII(strings.Join(p.Themes, "")) {
			c.say(text.New("cli.not-unicode"))
			warned = true
		}
		if err == nil {
			err = estimator.Complete(&p)
		}
		if err == nil {
			err = use(p)
		}
		if err != nil {
			return err
		}
	}
	return outcome
}

func writePuzzle(w io.Writer, asJSON bool, p puzzle.Puzzle) error {
	if asJSON {
		return jsonLines(w).Encode(p)
	}
	whole, err := p.Line()
	if err != nil {
		return err
	}
	game := tree.New(whole.Start)
	game.SetTag("Rating", strconv.Itoa(p.Rating))
	game.SetTag("Themes", strings.Join(p.Themes, " "))
	node := game.Root
	for _, move := range whole.Moves {
		node = game.Add(node, move)
	}
	_, err = io.WriteString(w, pgn.Format(game))
	return err
}
