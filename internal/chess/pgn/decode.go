package pgn

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns the text of a file as valid UTF-8 whose lines end in \n.
func decode(file *bufio.Reader) io.Reader {
	var text io.Reader = file
	head, _ := file.Peek(4)
	switch {
	case len(head) < 4:
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0 && head[3] == 0:
		text = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(file)
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0 && head[2] == 0:
		text = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(file)
	}
	return transform.NewReader(text, new(tidier))
}

// tidier unifies line ends, and reads a line as Windows-1252 from its first byte that is not UTF-8.
// It decides line by line because collections are joined from files in both encodings.
type tidier struct{ afterReturn, legacyLine bool }

func (t *tidier) Reset() { *t = tidier{} }

func (t *tidier) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if *t == (tidier{}) && len(dst) >= len(src) && bytes.IndexByte(src, '\r') < 0 && utf8.Valid(src) {
		return copy(dst, src), len(src), nil
	}
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		b, size := src[read], 1
		switch {
		case b == '\n' && t.afterReturn:
		case b == '\n' || b == '\r':
			dst[written], t.legacyLine = '\n', false
			written++
		case b < utf8.RuneSelf:
			dst[written] = b
			for room := min(len(src)-read, len(dst)-written); size < room && src[read+size]-' ' < utf8.RuneSelf-' '; size++ {
				dst[written+size] = src[read+size]
			}
			written += size
		case !atEOF && !utf8.FullRune(src[read:]):
			return written, read, transform.ErrShortSrc
		default:
			var r rune
			if r, size = utf8.DecodeRune(src[read:]); size == 1 || t.legacyLine {
				r, size, t.legacyLine = charmap.Windows1252.DecodeByte(b), 1, true
			}
			written += utf8.EncodeRune(dst[written:], r)
		}
		t.afterReturn = b == '\r'
		read += size
	}
	return written, read, nil
}

// meter counts the bytes read from a file, and remembers how reading failed.
type meter struct {
	file  io.Reader
	count int64
	err   error
}

func (m *meter) Read(p []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.file.Read(p)
	m.count, m.err = m.count+int64(n), err
	return n, err
}
