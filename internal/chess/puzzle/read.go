package puzzle

import (
	"bufio"
	"errors"
	"io"
	"iter"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// maxPreamble is how many lines, such as a title, may stand above the header.
	maxPreamble = 50
	maxLine     = 64 << 10
)

var errNotPuzzles = text.New("puzzlefile.not-puzzles")

// RowError is a row that is no puzzle. Reading goes on after it.
type RowError struct {
	Line  int
	Cause error
}

func (e *RowError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message that names the line and the cause.
func (e *RowError) Unwrap() error {
	return text.New("puzzlefile.at-line", "line", e.Line, "cause", text.Of(e.Cause))
}

// Read yields the puzzles in a text, as package files gives it. Any error but a *RowError is the
// last thing it yields.
func Read(input io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		if err := readRows(input, yield); err != nil {
			yield(Puzzle{}, err)
		}
	}
}

func readRows(input io.Reader, yield func(Puzzle, error) bool) error {
	lines := bufio.NewReaderSize(input, maxLine)
	var table *layout
	for number, ended := 1, false; !ended; number++ {
		line, err := lines.ReadSlice('\n')
		switch ended = errors.Is(err, io.EOF); {
		case errors.Is(err, bufio.ErrBufferFull) && table == nil:
			return errNotPuzzles
		case errors.Is(err, bufio.ErrBufferFull):
			return text.New("puzzlefile.long-line", "line", number)
		case err != nil && !ended:
			return err
		}
		if table == nil {
			if table, err = findLayout(string(line)); err != nil {
				return err
			}
			if table == nil && number > maxPreamble {
				return errNotPuzzles
			}
			if table == nil || table.width > 0 {
				continue
			}
		}
		cells := table.split(string(line))
		if isBlank(cells) || table.isHeader(cells) {
			continue
		}
		puzzle, err := table.puzzle(cells)
		if err != nil {
			err = &RowError{Line: number, Cause: err}
		}
		if !yield(puzzle, err) {
			return nil
		}
	}
	if table == nil {
		return errNotPuzzles
	}
	return nil
}
