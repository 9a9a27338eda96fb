package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func encodingFlag() cli.Flag {
	return &cli.StringFlag{Name: "encoding", Usage: words("cli.flag-encoding")}
}

// input is the FILE argument, with the encoding that was asked for.
type input struct {
	*files.File
	encoding files.Encoding
}

// openOne opens the single FILE argument; "-" is standard input.
func (c *console) openOne(ctx context.Context, call *cli.Command, kind files.Kind) (in input, err error) {
	if in.encoding, err = files.EncodingNamed(call.String("encoding")); err != nil {
		return in, wrongCall{text.Of(err)}
	}
	switch path := call.Args().First(); {
	case call.NArg() != 1:
		err = wrongCall{text.New("cli.one-file")}
	case path == "-":
		in.File = files.FromStream(ctx, words("cli.standard-input"), c.in, kind)
	default:
		in.File, err = files.OpenAny(ctx, path, kind)
	}
	return in, err
}

// needsEncoding reports whether text has been read as Windows-1252 without being asked to.
func (in input) needsEncoding() bool { return in.NotUnicode() && in.encoding.String() == "" }

// eachEntry passes on the games of the FILE argument, and ends with errRefused if any was refused.
// An entry lasts until use returns.
func (c *console) eachEntry(ctx context.Context, call *cli.Command, use func(*pgn.Entry) error) (outcome error) {
	in, err := c.openOne(ctx, call, files.Games)
	if err != nil {
		return err
	}
	defer in.Close()
	reader := pgn.NewReader(in.Text(in.encoding))
	reader.ReuseGame = true
	var entry pgn.Entry
	warned := false
	for entry, err = reader.Next(); err == nil; entry, err = reader.Next() {
		if !warned && in.needsEncoding() && entry.Game != nil && !isASCII(pgn.Format(entry.Game)) {
			entry.Warnings, warned = append(entry.Warnings, text.New("cli.not-unicode")), true
		}
		if entry.Refusal != nil {
			outcome = errRefused
		}
		if err := use(&entry); err != nil {
			return err
		}
	}
	if errors.Is(err, io.EOF) {
		return outcome
	}
	return err
}

func isASCII(written string) bool {
	return !strings.ContainsFunc(written, func(letter rune) bool { return letter >= utf8.RuneSelf })
}
