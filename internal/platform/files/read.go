package files

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Text returns the file's text as valid UTF-8 whose lines end in \n, with a blank line between the
// members of a zip. A refusal of the file is the error of a Read, after all that was readable.
func (f *File) Text(encoding Encoding) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(f.ctx, func() { writer.CloseWithError(f.ctx.Err()) })
	go func() {
		var decoded []byte
		texts := 0
		writer.CloseWithError(f.eachText(encoding, func(member io.Reader) error {
			if texts++; texts > 1 {
				_, _ = writer.Write([]byte("\n\n")) // a failure shows at the next write
			}
			return eachChunk(member, func(lines []byte) error {
				if !utf8.Valid(lines) {
					f.notUTF8.Store(true)
					decoded = encoding.appendLines(decoded[:0], lines)
					lines = decoded
				}
				_, err := writer.Write(lines)
				return err
			})
		}))
	}()
	return reader
}

// NotUnicode reports whether [File.Text] has so far met text that is not Unicode.
func (f *File) NotUnicode() bool { return f.notUTF8.Load() }

const (
	sampleLines = 6
	sampleWidth = 120
)

var errSampleFull = text.Verbatim("")

// Survey reads the file ahead, and returns a sample if some of it is not Unicode, or else nil.
// Damage is left for [File.Text] to report, since what comes before it can be used.
func (f *File) Survey() (Sample, error) {
	if f.stream != nil {
		if err := f.keep(source{f}); err != nil {
			return nil, err
		}
	}
	defer f.read.Store(0)
	var sample Sample
	err := f.eachText(Encoding{}, func(member io.Reader) error {
		return eachChunk(member, func(lines []byte) error {
			if utf8.Valid(lines) {
				return nil
			}
			for line := range bytes.Lines(lines) {
				if sample = sample.with(bytes.TrimSpace(line)); len(sample) == sampleLines {
					return errSampleFull
				}
			}
			return nil
		})
	})
	if errors.Is(err, errSampleFull) || errors.Is(err, ErrDamaged) {
		err = nil
	}
	return sample, err
}

// with adds a new line that is not UTF-8, cut to the words round its first such byte.
func (s Sample) with(line []byte) Sample {
	if utf8.Valid(line) {
		return s
	}
	if early := validLength(line) - sampleWidth/3; early > 0 {
		line = line[early+1+bytes.IndexByte(line[early:early+sampleWidth/3], ' '):]
	}
	line = line[:min(len(line), sampleWidth)]
	if slices.ContainsFunc(s, func(known []byte) bool { return bytes.Equal(known, line) }) {
		return s
	}
	return append(s, bytes.Clone(line))
}

// eachChunk passes on whole lines that end in \n, or else whole characters of a very long line.
func eachChunk(member io.Reader, use func([]byte) error) error {
	buffer, held, afterReturn := make([]byte, chunkBytes), 0, false
	for {
		n, err := member.Read(buffer[held:])
		fresh := buffer[held : held+n]
		if afterReturn || bytes.IndexByte(fresh, '\r') >= 0 {
			fresh, afterReturn = unifyLineEnds(fresh, afterReturn)
		}
		end := held + len(fresh)
		cut := 0
		switch last := bytes.LastIndexByte(fresh, '\n'); {
		case err != nil:
			cut = end
		case last >= 0:
			cut = held + last + 1
		case end == len(buffer):
			for cut = end - 1; cut > end-utf8.UTFMax && !utf8.RuneStart(buffer[cut]); {
				cut--
			}
		}
		if cut > 0 {
			if err := use(buffer[:cut]); err != nil {
				return err
			}
		}
		if held = copy(buffer, buffer[cut:end]); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// unifyLineEnds works in place, and reports whether the last byte was a carriage return.
func unifyLineEnds(chunk []byte, afterReturn bool) ([]byte, bool) {
	unified := chunk[:0]
	for len(chunk) > 0 {
		if afterReturn && chunk[0] == '\n' {
			chunk = chunk[1:]
		}
		var line []byte
		line, chunk, afterReturn = bytes.Cut(chunk, []byte{'\r'})
		if unified = append(unified, line...); afterReturn {
			unified = append(unified, '\n')
		}
	}
	return unified, afterReturn
}
