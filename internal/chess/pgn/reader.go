// Package pgn reads Portable Game Notation as programs and people really write it, one game at a
// time, and writes it in the standard's export format.
package pgn

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// The limits on one game, which bound the reader's memory.
const (
	maxGameBytes = 16 << 20
	maxMoves     = 200_000 // half-moves, with those of the variations
	maxNesting   = 1000
	maxTags      = 1000
	maxWarnings  = 20
)

// The codes of a [Refusal].
const (
	NoGames            = "no-games"
	IllegalMove        = "illegal-move"
	AmbiguousMove      = "ambiguous-move"
	UnknownPieceLetter = "unknown-piece-letter"
	UnclosedComment    = "unclosed-comment"
	BadFEN             = "bad-fen"
	Variant            = "variant"
	TooLarge           = "too-large"
)

// Refusal says why a game cannot be used. Its message names the game, the line and the cause.
type Refusal struct{ Code, Message string }

func (r *Refusal) Error() string { return r.Message }

// Entry is one game of a file, read or refused.
type Entry struct {
	// Number counts the file's games from 1. It is 0, and Game is nil, if the file has none.
	Number int
	// Game has the seven standard tags first. If it was refused, it holds the readable part.
	Game *tree.Game
	// Plies and Final describe the main line. Final means nothing unless HasPosition.
	Plies       int
	Final       rules.Position
	HasPosition bool
	Warnings    []string
	Refusal     *Refusal
}

func (e *Entry) warn(message string) {
	if len(e.Warnings) < maxWarnings {
		e.Warnings = append(e.Warnings, message)
	} else if len(e.Warnings) == maxWarnings {
		e.Warnings = append(e.Warnings, "Further warnings about this game are left out.")
	}
}

// Reader reads the games of a file in UTF-8, UTF-16 or Windows-1252.
type Reader struct {
	// ReuseGame makes each entry's game last only until the next call of Next, which is faster.
	ReuseGame bool

	scanner
	game                 *tree.Game
	file                 meter
	bufferSize           int
	games                int
	finished             bool
	entry                Entry
	gameStart            int64
	opening              []byte // comments met before the first move
	fenLine, variantLine int
	moveReader
}

var standardStart = rules.Start()

// NewReader returns a reader that needs memory for one game only.
func NewReader(file io.Reader) *Reader {
	return &Reader{file: meter{file: file}, bufferSize: 64 << 10, scanner: scanner{line: 1, breaks: 1}}
}

// Parse reads the first game of a text. The error is a [*Refusal].
func Parse(text string) (*tree.Game, error) {
	r := NewReader(strings.NewReader(text))
	r.bufferSize = 0 // the text is in memory already
	entry, err := r.Next()
	if entry.Refusal != nil {
		return nil, entry.Refusal
	}
	return entry.Game, err
}

// BytesRead returns how much of the file has been read, for showing progress.
func (r *Reader) BytesRead() int64 { return r.file.count }

// Next returns the next game, or [io.EOF] after the last. A bad game is an entry with a refusal;
// any other error means that the file could not be read.
func (r *Reader) Next() (Entry, error) {
	if r.text == nil {
		r.text = decode(bufio.NewReaderSize(&r.file, r.bufferSize))
	}
	r.entry, r.opening = Entry{}, r.opening[:0]
	found := r.findGame()
	if found {
		r.games++
		r.entry.Number, r.gameStart = r.games, r.offset()
		if r.game == nil || !r.ReuseGame {
			r.game = new(tree.Game)
		}
		r.game.Reset(standardStart)
		r.entry.Game = r.game
		r.readTags()
		r.setUp()
		r.settleResult(r.readMoves())
	}
	switch {
	case r.file.err != nil && r.file.err != io.EOF && len(r.peek(1)) <= 1: //nolint:errorlint // readers return EOF itself
		return Entry{}, r.file.err // the game may have been cut short
	case found:
		return r.entry, nil
	case r.games > 0 || r.finished:
		return Entry{}, io.EOF
	}
	r.finished = true
	message := "The file holds no games: it has no tags such as [Event \"...\"] and no moves. Unpack it first if it is compressed."
	if r.offset() == 0 {
		message = "The file is empty."
	}
	return Entry{Refusal: &Refusal{NoGames, message}}, nil
}

func (r *Reader) warn(format string, args ...any) {
	if r.entry.Refusal == nil && len(r.entry.Warnings) <= maxWarnings {
		r.entry.warn(fmt.Sprintf("Line %d: ", r.line) + fmt.Sprintf(format, args...))
	}
}

// refuse records the game's first fault. Only its size outranks an earlier one.
func (r *Reader) refuse(code string, line int, cause string) {
	if first := r.entry.Refusal; first == nil || code == TooLarge && first.Code != TooLarge {
		r.entry.Refusal = &Refusal{code, fmt.Sprintf("In game %d, line %d: %s", r.entry.Number, line, cause)}
	}
}

var tooManyBytes = fmt.Sprintf("The game is larger than %d MB.", maxGameBytes>>20)

func (r *Reader) refuseSize() {
	r.refuse(TooLarge, r.line, tooManyBytes)
}

func (r *Reader) oversized() bool { return r.offset()-r.gameStart > maxGameBytes }

// quoted shows a piece of the file in a message.
func quoted(text string) string { return fmt.Sprintf("%.40q", text) }
