package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
	"golang.org/x/text/transform"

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
	watched  bool // standard error is a terminal
}

// guardTerminal keeps users' text from steering a terminal. Output to a file or a pipe stays exact.
func (c *console) guardTerminal() {
	if isTerminal(c.out) {
		c.out = transform.NewWriter(c.out, escaper{keepLines: true})
	}
	c.watched, c.err = isTerminal(c.err), transform.NewWriter(c.err, escaper{keepLines: true})
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// say writes a message to standard error, as one line whatever it quotes.
func (c *console) say(message text.Message) {
	line, _, _ := transform.String(escaper{}, message.String())
	fmt.Fprintln(c.err, line)
}

// escaper spells out control characters as JSON does, and bytes that are not UTF-8 as \xff.
type escaper struct {
	transform.NopResetter
	keepLines bool
}

func (e escaper) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		letter, size := utf8.DecodeRune(src[read:])
		shown := src[read : read+size]
		switch {
		case !atEOF && !utf8.FullRune(src[read:]):
			return written, read, transform.ErrShortSrc
		case letter == utf8.RuneError && size == 1:
			shown = fmt.Appendf(nil, `\x%02x`, src[read])
		case letter == '\n' && e.keepLines:
		case unicode.IsControl(letter) || letter >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, letter):
			shown = fmt.Appendf(nil, `\u%04x`, letter)
		}
		if len(shown) > len(dst)-written {
			return written, read, transform.ErrShortDst
		}
		written, read = written+copy(dst[written:], shown), read+size
	}
	return written, read, nil
}

// jsonLines returns an encoder that writes one object a line.
func jsonLines(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(transform.NewWriter(w, escaper{keepLines: true}))
	encoder.SetEscapeHTML(false)
	return encoder
}

// progress returns a bar on standard error that shows on a terminal only. A total of -1 is unknown.
func (c *console) progress(total int64, description string) *progressbar.ProgressBar {
	if c.watched {
		return progressbar.Default(total, description)
	}
	return progressbar.DefaultSilent(total)
}

// reportEntry tells a person of a game's warnings and refusal.
func (c *console) reportEntry(entry *pgn.Entry) {
	for _, warning := range entry.Warnings {
		c.say(text.New("cli.warning", "game", entry.Number, "warning", warning))
	}
	if entry.Refusal != nil {
		c.say(text.New("cli.refused", "code", entry.Refusal.Code, "cause", entry.Refusal.Message))
	}
}
