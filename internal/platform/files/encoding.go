package files

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Encoding says how to read text that is not Unicode. The zero value is Windows-1252, not chosen.
// A byte order mark outranks it.
type Encoding struct{ chosen encoding.Encoding }

// EncodingNamed takes the names that browsers know, such as windows-1251 or latin2, or "" for none.
func EncodingNamed(name string) (Encoding, error) {
	if name == "" {
		return Encoding{}, nil
	}
	chosen, err := htmlindex.Get(name)
	if err != nil || chosen == encoding.Replacement {
		return Encoding{}, text.New("files.unknown-encoding", "name", name)
	}
	return Encoding{chosen}, nil
}

// String returns the usual name of a chosen encoding, or "".
func (e Encoding) String() string {
	if e.chosen == nil {
		return ""
	}
	name, _ := htmlindex.Name(e.chosen)
	return name
}

func (e Encoding) isWide() bool { return strings.HasPrefix(e.String(), "utf-16") }

// decoder leaves an encoding of single bytes to [Encoding.appendLine].
func (e Encoding) decoder() transform.Transformer {
	if _, byLine := e.chosen.(*charmap.Charmap); byLine || e.chosen == nil {
		return unicode.BOMOverride(transform.Nop)
	}
	return unicode.BOMOverride(e.chosen.NewDecoder())
}

// appendLine decodes a line that is not UTF-8. Each line is judged alone, because collections are
// joined from files in both encodings.
func (e Encoding) appendLine(decoded, line []byte) []byte {
	table, isChosen := e.chosen.(*charmap.Charmap)
	if !isChosen {
		table = charmap.Windows1252
		valid := validLength(line)
		decoded, line = append(decoded, line[:valid]...), line[valid:]
	}
	for _, b := range line {
		decoded = utf8.AppendRune(decoded, table.DecodeByte(b))
	}
	return decoded
}

// validLength measures the UTF-8 that a text starts with.
func validLength(line []byte) (length int) {
	for length < len(line) {
		r, size := utf8.DecodeRune(line[length:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		length += size
	}
	return length
}

// Sample is a few lines of a file that are not Unicode, as bytes.
type Sample [][]byte

// In returns the lines as an encoding reads them.
func (s Sample) In(e Encoding) string {
	lines, _, _ := transform.Bytes(e.decoder(), bytes.Join(s, []byte{'\n'}))
	return string(e.appendLines(nil, lines))
}

func (e Encoding) appendLines(decoded, lines []byte) []byte {
	for line := range bytes.Lines(lines) {
		if utf8.Valid(line) {
			decoded = append(decoded, line...)
		} else {
			decoded = e.appendLine(decoded, line)
		}
	}
	return decoded
}
