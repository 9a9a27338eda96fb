package files

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// A packed file may grow to freeBytes, and beyond that to maxGrowth times its size. Games and
// puzzles grow about sevenfold.
const (
	freeBytes = 256 << 20
	maxGrowth = 100
	maxLayers = 3
)

const (
	headBytes  = 4096
	chunkBytes = 64 << 10
)

// The refusals that callers and this package tell apart with errors.Is.
var (
	ErrBinary   = text.New("files.binary")
	ErrEmptyZip = text.New("files.empty-zip")
	ErrDamaged  = text.New("files.damaged")
)

var extensions = map[Kind][]string{Games: {".pgn", ".epd", ".fen"}, Puzzles: {".csv", ".tsv"}, Backups: {".tabiya"}}

// unpacking is one pass over a file, which visits each text in it.
type unpacking struct {
	*File
	encoding Encoding
	visit    func(io.Reader) error
	unpacked int64
}

func (f *File) eachText(encoding Encoding, visit func(io.Reader) error) error {
	f.read.Store(0)
	var packed io.Reader = source{f}
	if f.stream == nil {
		packed = io.NewSectionReader(source{f}, 0, f.size.Load())
	}
	err := (&unpacking{File: f, encoding: encoding, visit: visit}).unpack(packed, 0)
	if err != nil && !isExplained(err) {
		return text.Because(err, "files.damaged", "file", f.Name)
	}
	return err
}

// unpack goes by the first bytes, since downloads are often renamed.
func (u *unpacking) unpack(packed io.Reader, layers int) error {
	buffered := bufio.NewReaderSize(packed, chunkBytes)
	head, err := buffered.Peek(headBytes)
	whole := io.Reader(buffered)
	if err != nil { // Peek has used up the error, which belongs after the bytes
		whole = io.MultiReader(bytes.NewReader(head), failing{err})
	}
	var inner io.Reader
	switch format := mimetype.Detect(head); {
	case bytes.HasPrefix(head, []byte(BackupSignature)):
		if u.kind != Backups {
			return text.New("backup.not-for-import", "file", u.Name)
		}
		return u.visit(whole)
	case layers == maxLayers:
		return text.New("files.binary", "file", u.Name)
	case format.Is("application/gzip"):
		if inner, err = gzip.NewReader(whole); err != nil {
			return err
		}
	case format.Is("application/x-bzip2"):
		inner = bzip2.NewReader(whole)
	case format.Is("application/zstd"):
		decoder, err := zstd.NewReader(whole, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(freeBytes))
		if err != nil {
			return err
		}
		defer decoder.Close()
		inner = decoder
	case format.Is("application/zip") && layers == 0:
		return u.unzip(whole)
	case u.kind != Backups && u.isText(head):
		return u.visit(transform.NewReader(whole, u.encoding.decoder()))
	default:
		return text.New("files.binary", "file", u.Name)
	}
	return u.unpack(limited{u, inner}, layers+1)
}

// isText lets a few control characters pass, such as a closing Ctrl-Z or a word processor's line break.
func (u *unpacking) isText(head []byte) bool {
	if marked, _, _ := transform.Bytes(unicode.BOMOverride(transform.Discard), head); len(marked) > 0 || u.encoding.isWide() {
		head, _, _ = transform.Bytes(u.encoding.decoder(), head)
	}
	if unpadded := bytes.TrimRight(head, "\x00\x1a"); len(unpadded) > 0 {
		head = unpadded
	}
	plain := slices.DeleteFunc(slices.Clone(head), func(b byte) bool { return b < '\t' || b > '\r' && b < ' ' && b != '\x1b' || b == '\v' })
	if len(head)-len(plain) > 1+len(head)/50 {
		return false
	}
	// Without the line end in front, a title such as "MZ Open" would pass for a program.
	format := mimetype.Detect(append([]byte{'\n'}, plain...))
	for format != nil && !format.Is("text/plain") {
		format = format.Parent()
	}
	return format != nil
}

func (u *unpacking) unzip(packed io.Reader) error {
	if u.stream != nil {
		if err := u.keep(packed); err != nil {
			return err
		}
	}
	archive, err := zip.NewReader(source{u.File}, u.size.Load())
	if err != nil {
		return err
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor(zstd.WithDecoderMaxWindow(freeBytes)))
	archive.RegisterDecompressor(12, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	u.read.Store(0)
	// Beside game files, a .txt is a note about them.
	for _, wanted := range [][]string{extensions[u.kind], {".txt"}} {
		found := false
		for _, member := range archive.File {
			if !hasExtension(member.Name, wanted) {
				continue
			}
			if err := u.unpackMember(member); err == nil {
				found = true
			} else if !errors.Is(err, ErrBinary) {
				return err
			}
		}
		if found {
			return nil
		}
	}
	return text.New("files.empty-zip", "file", u.Name, "kind", u.kind)
}

func (u *unpacking) unpackMember(member *zip.File) error {
	const encrypted = 1
	packed, err := member.Open()
	if member.Flags&encrypted != 0 || errors.Is(err, zip.ErrAlgorithm) {
		return text.New("files.locked-zip", "file", u.Name)
	}
	if err != nil {
		return err
	}
	defer func() { _ = packed.Close() }()
	return u.unpack(limited{u, packed}, 1)
}

// hasExtension looks through a packed member's last extension, and passes over macOS's "._" twins.
func hasExtension(name string, wanted []string) bool {
	name = strings.ToLower(path.Base(name))
	for _, packing := range []string{".gz", ".zst", ".bz2"} {
		name = strings.TrimSuffix(name, packing)
	}
	return slices.Contains(wanted, path.Ext(name)) && !strings.HasPrefix(name, "._")
}

type limited struct {
	*unpacking
	inner io.Reader
}

func (l limited) Read(p []byte) (int, error) {
	size := l.size.Load()
	if size == 0 {
		size = l.read.Load()
	}
	if l.unpacked > max(freeBytes, maxGrowth*size) {
		return 0, text.New("files.too-large", "file", l.Name, "megabytes", freeBytes>>20, "times", maxGrowth)
	}
	if err := l.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := l.inner.Read(p)
	l.unpacked += int64(n)
	return n, err
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
