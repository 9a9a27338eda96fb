package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

func init() {
	commands["pgn"] = command{
		arguments: "FILE",
		summary: "Read PGN as the app does, and write it back in export format\n" +
			"A refused game is reported on standard error and left out.",
		define: func(flags *flag.FlagSet) action {
			asJSON := flags.Bool("json", false, "write one JSON object a game")
			return func(_ context.Context, c *console, args []string) error { return runPGN(c, *asJSON, args) }
		},
	}
}

func runPGN(c *console, asJSON bool, args []string) error {
	file, err := c.openOne(args)
	if err != nil {
		return err
	}
	defer file.Close()
	reader, out := pgn.NewReader(files.FromStream(context.Background(), args[0], file, files.Games).Text(files.Encoding{})), bufio.NewWriterSize(c.out, 64<<10)
	reader.ReuseGame = true
	var outcome error
	var text []byte
	for {
		entry, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return cmp.Or(out.Flush(), outcome)
		}
		if err != nil {
			return errors.Join(err, out.Flush())
		}
		if entry.Refusal != nil {
			outcome = errRefused
		}
		if text = text[:0]; asJSON {
			text = appendEntryJSON(text, &entry)
		} else if reportEntry(c.err, &entry); entry.Refusal == nil {
			text = pgn.Append(text, entry.Game)
		}
		if _, err := out.Write(text); err != nil {
			return err
		}
	}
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
	if strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		escaped, _ := json.Marshal(value) // a string always encodes
		return append(text, escaped...)
	}
	return append(append(append(text, '"'), value...), '"')
}
