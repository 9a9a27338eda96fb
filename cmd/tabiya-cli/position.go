package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

func init() {
	commands["position"] = command{
		arguments: "[MOVE...]",
		summary: "Read a FEN and moves as the app's boxes do, and describe the position\n" +
			"Give each move as an argument of its own, and put the FEN in quotes.",
		define: func(flags *flag.FlagSet) action {
			start := rules.Start()
			asJSON := flags.Bool("json", false, "write one JSON object")
			fen := flags.String("fen", start.FEN(), "start from this `FEN`, not the start position")
			return func(_ context.Context, c *console, args []string) error { return runPosition(c, *asJSON, *fen, args) }
		},
	}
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
		return cmp.Or(jsonLines(c.out).Encode(map[string]refusal{"refusal": {fault.Code, fault.Message}}), errRefused)
	} else if refused {
		return err
	}
	report := describePosition(start, moves)
	for _, notice := range notices {
		report.Notices = append(report.Notices, notice.Message)
	}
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
	report, game := positionReport{Moves: []reportedMove{}, Notices: []string{}}, rules.NewGame(start)
	for i, text := range moves {
		position := game.Position()
		m, err := position.ParseMove(text)
		if ending := game.Ending(); ending != rules.NoEnding {
			err = &rules.MoveError{Code: "game-over", Message: fmt.Sprintf("The game has already ended (%s).", ending)}
		}
		if err == nil {
			err = game.Play(m)
		}
		if fault, refused := errors.AsType[*rules.MoveError](err); refused {
			report.Refusal = &refusal{fault.Code, fmt.Sprintf("Move %d, %.24q: %s", i+1, text, fault.Message)}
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
		fmt.Fprintln(c.err, notice)
	}
	if r.Refusal != nil {
		return errors.New(r.Refusal.Message)
	}
	var text strings.Builder
	fmt.Fprintln(&text, r.FEN)
	if len(r.Moves) > 0 {
		text.WriteString("Moves:")
		for _, m := range r.Moves {
			text.WriteString(" " + m.SAN)
		}
		text.WriteString("\n")
	}
	if r.Result != "*" {
		fmt.Fprintf(&text, "Result: %s (%s)\n", r.Result, r.Ending)
	}
	_, err := fmt.Fprint(c.out, text.String())
	return err
}
