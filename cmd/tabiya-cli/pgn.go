package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	"github.com/urfave/cli/v3"
	"golang.org/x/text/transform"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
)

func pgnCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "pgn", ArgsUsage: "FILE", Description: words("cli.details-pgn"),
		Flags:  []cli.Flag{encodingFlag(), jsonFlag(words("cli.flag-json-games"))},
		Action: func(ctx context.Context, call *cli.Command) error { return runPGN(ctx, c, call) },
	}
}

func runPGN(ctx context.Context, c *console, call *cli.Command) error {
	asJSON, out := call.Bool("json"), bufio.NewWriterSize(c.out, 64<<10)
	var text []byte
	err := c.eachEntry(ctx, call, func(entry *pgn.Entry) error {
		if text = text[:0]; asJSON {
			text = appendEntryJSON(text, entry)
		} else if c.reportEntry(entry); entry.Refusal == nil {
			text = pgn.Append(text, entry.Game)
		}
		_, err := out.Write(text)
		return err
	})
	return cmp.Or(out.Flush(), err)
}

// appendEntryJSON builds the line itself, which keeps the tags in their order and spares a map a game.
func appendEntryJSON(text []byte, entry *pgn.Entry) []byte {
	text = strconv.AppendInt(append(text, `{"game":`...), int64(entry.Number), 10)
	if entry.Game != nil {
		text = append(text, `,"tags":`...)
		separator := byte('{')
		for _, tag := range entry.Game.Tags {
			text = appendJSONString(append(text, separator), tag.Name)
			text, separator = appendJSONString(append(text, ':'), tag.Value), ','
		}
		text = strconv.AppendInt(append(text, `},"plies":`...), int64(entry.Plies), 10)
		fen := ""
		if entry.HasPosition {
			fen = entry.Final.FEN()
		}
		text = appendJSONString(append(text, `,"fen":`...), fen)
		text = appendJSONString(append(text, `,"result":`...), entry.Game.Result())
	}
	text = append(text, `,"warnings":[`...)
	for i, warning := range entry.Warnings {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendJSONString(text, warning.String())
	}
	text = append(text, ']')
	if entry.Refusal != nil {
		text = appendJSONString(append(text, `,"refusal":{"code":`...), entry.Refusal.Code)
		text = append(appendJSONString(append(text, `,"message":`...), entry.Refusal.Error()), '}')
	}
	return append(text, '}', '\n')
}

func appendJSONString(text []byte, value string) []byte {
	for _, b := range []byte(value) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			escaped, _ := json.Marshal(value) // a string always encodes
			text, _, _ = transform.Append(escaper{}, text, escaped)
			return text
		}
	}
	return append(append(append(text, '"'), value...), '"')
}
