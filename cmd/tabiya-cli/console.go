package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// refusal is the JSON form of refused input.
type refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func refusalOf(r *pgn.Refusal) *refusal {
	if r == nil {
		return nil
	}
	return &refusal{r.Code, r.Error()}
}

func worded(messages []text.Message) []string {
	sentences := make([]string, len(messages))
	for i, message := range messages {
		sentences[i] = message.String()
	}
	return sentences
}

// console is the process's three streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// openOne opens the single FILE argument; "-" is standard input.
func (c *console) openOne(args []string) (io.ReadCloser, error) {
	if len(args) != 1 {
		return nil, wrongCall("give one FILE, or - for standard input")
	}
	if args[0] == "-" {
		return io.NopCloser(c.in), nil
	}
	return os.Open(args[0])
}

// jsonLines returns an encoder that writes one object a line.
func jsonLines(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// progress returns a bar on standard error that shows on a terminal only. A total of -1 is unknown.
func (c *console) progress(total int64, description string) *progressbar.ProgressBar {
	if file, ok := c.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return progressbar.Default(total, description)
	}
	return progressbar.DefaultSilent(total)
}

// reportEntry tells a person of a game's warnings and refusal.
func reportEntry(w io.Writer, entry *pgn.Entry) {
	for _, warning := range entry.Warnings {
		fmt.Fprintf(w, "Warning in game %d. %s\n", entry.Number, warning)
	}
	if entry.Refusal != nil {
		fmt.Fprintf(w, "Refused (%s). %s\n", entry.Refusal.Code, entry.Refusal.Message)
	}
}
