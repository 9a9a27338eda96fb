package puzzle

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxPreamble is how many lines, such as a title, may stand above the header.
	maxPreamble = 50
	maxLine     = 64 << 10
)

var errNotPuzzles = errors.New("this is not a Lichess puzzle file: it needs the columns FEN, Moves, Rating and Themes, saved as CSV in UTF-8")

// RowError is a row that is no puzzle. Reading goes on after it.
type RowError struct {
	Line  int
	Cause error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Read yields the puzzles of a plain, gzip or Zstandard file. Any error but a
// *RowError is the last thing it yields.
func Read(file io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		plain, err := unpack(bufio.NewReader(file))
		if err == nil {
			defer func() { _ = plain.Close() }()
			err = readRows(transform.NewReader(plain, unicode.BOMOverride(transform.Nop)), yield)
		}
		if err != nil {
			yield(Puzzle{}, err)
		}
	}
}

// unpack goes by the first bytes, since downloads are often renamed.
func unpack(file *bufio.Reader) (io.ReadCloser, error) {
	head, _ := file.Peek(4)
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(file)
	// Parallel compressors begin with a skippable frame.
	case bytes.Equal(head, []byte("\x28\xb5\x2f\xfd")), bytes.HasSuffix(head, []byte("\x2a\x4d\x18")):
		decoder, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	case bytes.Equal(head, []byte("PK\x03\x04")), bytes.Equal(head, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is a workbook or a zip archive: save or unpack it as CSV first")
	}
	return io.NopCloser(file), nil
}

func readRows(text io.Reader, yield func(Puzzle, error) bool) (err error) {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxLine)
	lines.Split(scanLines)
	var table *layout
	number := 0
	// After a read error the scanner still offers the broken last line.
	for lines.Scan() && (lines.Err() == nil || !isLastLine(lines)) {
		number++
		if table == nil {
			if table, err = findLayout(lines.Text()); err != nil {
				return err
			}
			if table == nil && number > maxPreamble {
				return errNotPuzzles
			}
			if table == nil || table.width > 0 {
				continue
			}
		}
		cells := table.split(lines.Text())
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
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong) && table != nil:
		return fmt.Errorf("line %d is too long to be a puzzle", number+1)
	case err != nil && !errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("the file is damaged or incomplete after line %d: %w", number, err)
	case table == nil:
		return errNotPuzzles
	}
	return nil
}

// isLastLine tells a line that no line end follows.
func isLastLine(lines *bufio.Scanner) bool {
	return !bytes.ContainsAny(lines.Bytes(), "\r\n")
}

// scanLines splits after LF, CRLF or a lone CR, and keeps the line end.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case !atEOF && (end == 0 || end == len(data) && data[end-1] == '\r'), len(data) == 0:
		return 0, nil, nil
	case end == 0:
		end = len(data)
	case bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	}
	return end, data[:end], nil
}
