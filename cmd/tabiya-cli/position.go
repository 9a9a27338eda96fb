package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

func positionCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "position", ArgsUsage: "[MOVE...]", Description: words("cli.details-position"),
		Flags: []cli.Flag{fenFlag(), jsonFlag(words("cli.flag-json-position")), languageFlag()},
		Action: func(_ context.Context, call *cli.Command) error {
			return runPosition(c, call.Bool("json"), call.String("fen"), call.Args().Slice())
		},
	}
}

func fenFlag() cli.Flag {
	start := rules.Start()
	return &cli.StringFlag{Name: "fen", Value: start.FEN(), HideDefault: true, Usage: words("cli.flag-fen")}
}

// positionReport describes the position reached, which after a refused move is the one before it.
type positionReport struct {
	FEN     string         `json:"fen"`
	Moves   []reportedMove `json:"moves"`
	Ending  string         `json:"ending"`
	Result  string         `json:"result"`
	CanMate struct {
		White bool `json:"white"`
		Black bool `json:"black"`
	} `json:"canMate"`
	Notices []string `json:"notices"`
	Refusal *refusal `json:"refusal,omitempty"`
}

type reportedMove struct {
	UCI string `json:"uci"`
	SAN string `json:"san"`
}

func runPosition(c *console, asJSON bool, fen string, moves []string) error {
	start, notices, err := rules.ParseFEN(fen)
	if fault, refused := errors.AsType[*rules.FENError](err); refused && asJSON {
		return cmp.Or(jsonLines(c.out).Encode(map[string]refusal{"refusal": {fault.Code, notation.Message(err).String()}}), errRefused)
	} else if refused {
		return err
	}
	report := describePosition(start, moves)
	report.Notices = worded(notation.Notices(notices))
	if asJSON {
		err = jsonLines(c.out).Encode(report)
	} else {
		err = report.print(c)
	}
	if err == nil && report.Refusal != nil {
		return errRefused
	}
	return err
}

func describePosition(start rules.Position, moves []string) positionReport {
	report, game := positionReport{Moves: []reportedMove{}}, rules.NewGame(start)
	for i, typed := range moves {
		position := game.Position()
		m, err := notation.ParseMove(&position, typed)
		if ending := game.Ending(); ending != rules.NoEnding {
			err = &rules.MoveError{Code: "game-over", Message: words("cli.game-over", "ending", ending.String())}
		}
		if err == nil {
			err = game.Play(m)
		}
		if fault, refused := errors.AsType[*rules.MoveError](err); refused {
			report.Refusal = &refusal{fault.Code, words("cli.bad-move", "number", i+1, "typed", fmt.Sprintf("%.24s", typed), "cause", notation.Message(err))}
			break
		}
		report.Moves = append(report.Moves, reportedMove{position.UCI(m), position.SAN(m)})
	}
	final := game.Position()
	report.FEN, report.Ending, report.Result = final.FEN(), game.Ending().String(), game.Result()
	report.CanMate.White, report.CanMate.Black = final.CanMate(rules.White), final.CanMate(rules.Black)
	return report
}

func (r positionReport) print(c *console) error {
	for _, notice := range r.Notices {
		c.say(text.Verbatim(notice))
	}
	if r.Refusal != nil {
		return errors.New(r.Refusal.Message)
	}
	lines := []string{r.FEN}
	var moves []string
	for _, m := range r.Moves {
		moves = append(moves, m.SAN)
	}
	if len(moves) > 0 {
		lines = append(lines, words("cli.moves", "moves", strings.Join(moves, " ")))
	}
	if r.Result != "*" {
		lines = append(lines, words("cli.result", "result", r.Result, "ending", r.Ending))
	}
	_, err := fmt.Fprintln(c.out, strings.Join(lines, "\n"))
	return err
}
