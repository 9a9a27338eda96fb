package main

import (
	"context"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

func drillsCommand(c *console) *cli.Command {
	r := new(reviewer)
	return &cli.Command{
		Name: "drills", ArgsUsage: "FILE", Description: words("cli.details-drills"), Flags: r.flags(words("cli.flag-json-drills")),
		Action: func(ctx context.Context, call *cli.Command) error {
			return r.eachGame(ctx, c, call, func(entry *pgn.Entry, reviewed review.Review) error {
				drills, err := drill.Find(ctx, entry.Game.Line(), reviewed, r.options)
				for i := 0; err == nil && i < len(drills); i++ {
					err = writeDrill(c.out, r.asJSON, entry, drills[i])
				}
				return err
			})
		},
	}
}

// drillReport is a line of drills --json.
type drillReport struct {
	Game     int          `json:"game"`
	Ply      int          `json:"ply"`
	FEN      string       `json:"fen"`
	Played   string       `json:"played"`
	Accepted []string     `json:"accepted"`
	Motif    review.Motif `json:"motif"`
}

func writeDrill(w io.Writer, asJSON bool, entry *pgn.Entry, d drill.Drill) error {
	if asJSON {
		return jsonLines(w).Encode(drillReport{entry.Number, d.Ply, d.FEN, d.Played, d.Accepted, d.Motif})
	}
	game, err := d.Game(entry.Game)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, pgn.Format(game))
	return err
}
