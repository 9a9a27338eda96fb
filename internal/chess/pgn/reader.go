// Package pgn reads Portable Game Notation as programs and people really write it, one game at a
// time, and writes it in the standard's export format.
package pgn

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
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
	UnclosedVariation  = "unclosed-variation"
	BadFEN             = "bad-fen"
	Variant            = "variant"
	TooLarge           = "too-large"
)

// Refusal says why a game cannot be used. Its message names the game, the line and the cause.
type Refusal struct {
	Code    string
	Message text.Message
}

func (r *Refusal) Error() string { return r.Message.String() }

func (r *Refusal) Unwrap() error { return r.Message }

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
	Warnings    []text.Message
	Refusal     *Refusal
}

func (e *Entry) warn(line int, note text.Message) {
	if len(e.Warnings) < maxWarnings {
		e.Warnings = append(e.Warnings, text.New("pgn.at-line", "line", line, "note", note))
	} else if len(e.Warnings) == maxWarnings {
		e.Warnings = append(e.Warnings, text.New("pgn.more-warnings"))
	}
}

// Reader reads games from UTF-8 text whose lines end in \n, as package files gives it.
type Reader struct {
	// ReuseGame makes each entry's game last only until the next call of Next, which is faster.
	ReuseGame bool

	scanner
	game                 *tree.Game
	games                int
	finished             bool
	entry                Entry
	beforeMoves          Entry // as the tags left it
	tagged               score // the Result tag
	withoutMoves         bool
	gameStart            int64
	opening              []byte // comments met before the first move
	fenLine, variantLine int
	moveReader
}

var standardStart = rules.Start()

// NewReader returns a reader that needs memory for one game only.
func NewReader(input io.Reader) *Reader {
	return &Reader{scanner: scanner{text: input, leastRead: 128 << 10, line: 1, breaks: 1, markedAt: -1}}
}

// Parse reads the first game of a text. The error is a [*Refusal].
func Parse(written string) (*tree.Game, error) { return new(Parser).Parse(written) }

// Parser is [Parse] for many texts, each of whose games lasts only until the next. Its zero value is ready.
type Parser struct {
	buffer []byte
	game   *tree.Game
}

// Parse reads the first game of a text.
func (p *Parser) Parse(written string) (*tree.Game, error) {
	r := NewReader(strings.NewReader(written))
	r.leastRead = 2 * glance // the text is in memory already
	r.ReuseGame, r.game, r.buffer = true, p.game, p.buffer[:0]
	entry, err := r.Next()
	p.game, p.buffer = r.game, r.buffer
	if entry.Refusal != nil {
		return nil, entry.Refusal
	}
	return entry.Game, err
}

// Next returns the next game, or [io.EOF] after the last. A bad game is an entry with a refusal;
// any other error means that the file could not be read.
func (r *Reader) Next() (Entry, error) {
	r.entry, r.opening, r.fenLine = Entry{}, r.opening[:0], 0
	found := r.findGame()
	if found {
		r.games++
		r.entry.Number, r.gameStart = r.games, r.offset()
		if r.game == nil || !r.ReuseGame {
			r.game = new(tree.Game)
		}
		r.game.Reset(standardStart)
		r.entry.Game = r.game
		if r.peek(1)[0] != '[' && r.atPosition() {
			r.readPosition()
		} else {
			r.readTags()
			r.readGame()
		}
	}
	holdsNone := errors.Is(r.err, files.ErrBinary) || errors.Is(r.err, files.ErrEmptyZip)
	switch {
	case !holdsNone && r.err != nil && r.err != io.EOF && len(r.peek(1)) <= 1 && (!found || r.marker.length == 0): //nolint:errorlint // readers return EOF itself
		return Entry{}, r.err // the game may have been cut short
	case found:
		return r.entry, nil
	case r.games > 0 || r.finished:
		return Entry{}, io.EOF
	}
	r.finished = true
	message := text.New("pgn.no-games")
	if holdsNone {
		message = text.Of(r.err)
	} else if r.offset() == 0 {
		message = text.New("pgn.empty")
	}
	return Entry{Refusal: &Refusal{NoGames, message}}, nil
}

func (r *Reader) warn(id string, namesAndValues ...any) {
	if r.entry.Refusal == nil && len(r.entry.Warnings) <= maxWarnings {
		r.entry.warn(r.line, text.New(id, namesAndValues...))
	}
}

func (r *Reader) refusal(code string, line int, cause text.Message) *Refusal {
	return &Refusal{code, text.New("pgn.in-game", "game", r.entry.Number, "line", line, "cause", cause)}
}

// refuse records the game's first fault. Only its size outranks an earlier one.
func (r *Reader) refuse(code string, line int, cause text.Message) {
	if first := r.entry.Refusal; first == nil || code == TooLarge && first.Code != TooLarge {
		r.entry.Refusal = r.refusal(code, line, cause)
	}
}

var tooManyBytes = text.New("pgn.too-many-bytes", "megabytes", maxGameBytes>>20)

func (r *Reader) refuseSize() {
	r.refuse(TooLarge, r.line, tooManyBytes)
}

func (r *Reader) oversized() bool { return r.offset()-r.gameStart > maxGameBytes }

// excerpt cuts a piece of the file to fit in a message.
func excerpt(piece string) string { return fmt.Sprintf("%.40s", piece) }
