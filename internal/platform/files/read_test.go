package files

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func gzipped(content string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(writer, content)
	_ = writer.Close()
	return packed.String()
}

func zstded(content string) string { return string(zstd.EncodeTo(nil, []byte(content))) }

func zipped(namesAndContents ...string) string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for i := 0; i < len(namesAndContents); i += 2 {
		member, _ := writer.Create(namesAndContents[i])
		_, _ = io.WriteString(member, namesAndContents[i+1])
	}
	_ = writer.Close()
	return packed.String()
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, content string) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(content)
	return encoded
}

func onDisk(t *testing.T, content string) *File {
	path := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := Open(t.Context(), path, Games)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(file.Close)
	return file
}

func TestText(t *testing.T) {
	const game = "[White \"Müller\"]\n1. e4 *\n"
	noise := make([]byte, 5000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	long := strings.Repeat("я€", chunkBytes/2)
	for _, c := range []struct{ name, content, encoding, want, refusal string }{
		{name: "empty"},
		{name: "line ends", content: "a\r\nb\rc\n\r\r\nd", want: "a\nb\nc\n\n\nd"},
		{name: "a long line", content: long, want: long},
		{name: "a UTF-8 mark", content: "\ufeff" + game, encoding: "shift_jis", want: game},
		{name: "UTF-16LE", content: utf16(unicode.LittleEndian, unicode.UseBOM, strings.Repeat(game, 200)), want: strings.Repeat(game, 200)},
		{name: "UTF-16BE", content: utf16(unicode.BigEndian, unicode.UseBOM, game), encoding: "koi8-r", want: game},
		{name: "UTF-16 unmarked", content: utf16(unicode.LittleEndian, unicode.IgnoreBOM, game), refusal: "files.binary"},
		{name: "UTF-16 named", content: utf16(unicode.LittleEndian, unicode.IgnoreBOM, game), encoding: "utf-16le", want: game},
		{name: "mixed", content: "M\xfcller \x80\n" + game, want: "Müller €\n" + game},
		{name: "a word that starts like UTF-8", content: "\xd1\xb8\xec\xe8\xed\n" + game, encoding: "cp1251", want: "Сёмин\n" + game},
		{name: "two bytes a letter", content: "\x8f\xab\x8a\xfb", encoding: "shift_jis", want: "将棋"},
		{name: "Ctrl-Z", content: "1. e4\x1a\x1a\x1a", want: "1. e4\x1a\x1a\x1a"},
		{name: "a title like a signature", content: "MZ Open\n" + game, want: "MZ Open\n" + game},
		{name: "joined gzip", content: gzipped(game) + gzipped(game), want: game + game},
		{name: "joined zstd", content: zstded(game) + zstded(game), want: game + game},
		{name: "packed twice", content: gzipped(gzipped(game)), want: game},
		{name: "zip", want: "b\n\n" + game + "\n\nc", content: zipped("README.txt", "1. d4", "b.PGN", "b", "__MACOSX/._b.pgn", "x",
			"photo.pgn", string(noise), "in/a.pgn", utf16(unicode.BigEndian, unicode.UseBOM, game), "c.epd.gz", gzipped("c"))},
		{name: "zip of text", content: zipped("games.txt", game), want: game},
		{name: "zip of others", content: zipped("a.cbh", game), refusal: "files.empty-zip"},
		{name: "cut gzip", content: strings.TrimSuffix(gzipped(game), "\x00\x00"), want: game, refusal: "files.damaged"},
		{name: "cut zip", content: zipped("a.pgn", game)[:60], refusal: "files.damaged"},
		{name: "noise", content: string(noise), refusal: "files.binary"},
		{name: "zeros", content: string(make([]byte, 100)), refusal: "files.binary"},
		{name: "packed noise", content: gzipped(string(noise)), refusal: "files.binary"},
		{name: "PDF", content: "%PDF-1.4\n1. e4 e5", refusal: "files.binary"},
	} {
		encoding, err := EncodingNamed(c.encoding)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range []*File{onDisk(t, c.content), FromStream(t.Context(), "-", iotest.OneByteReader(strings.NewReader(c.content)), Games)} {
			got, err := io.ReadAll(file.Text(encoding))
			if string(got) != c.want || (err == nil) != (c.refusal == "") || err != nil && text.Of(err).ID != c.refusal {
				t.Errorf("%s from %s: got %.80q, %v", c.name, file.Name, got, err)
			}
		}
	}
}

func TestSurveyFindsLateTextAndLeavesAllToRead(t *testing.T) {
	start := strings.Repeat("1. e4 {ü} *\n", 20_000)
	cyrillic, _ := EncodingNamed("windows-1251")
	file := FromStream(t.Context(), "-", strings.NewReader(gzipped(start+"{\xc4\xe0}\r\n{\xc4\xe0}\n")), Games)
	sample, err := file.Survey()
	if err != nil || sample.In(cyrillic) != "{Да}" || sample.In(Encoding{}) != "{Äà}" || file.Progress() != 0 {
		t.Fatalf("got %q, %v", sample, err)
	}
	if got, _ := io.ReadAll(file.Text(cyrillic)); string(got) != start+"{Да}\n{Да}\n" || file.Progress() != 1 || !file.NotUnicode() {
		t.Errorf("read %d bytes, progress %v", len(got), file.Progress())
	}
	if sample, err := onDisk(t, start).Survey(); sample != nil || err != nil {
		t.Errorf("UTF-8 gave %q, %v", sample, err)
	}
}

func TestGrowthIsLimited(t *testing.T) {
	bomb := strings.Repeat(zstded(strings.Repeat("1. e4 *\n", 1<<17)), 300)
	if _, err := onDisk(t, bomb).Survey(); !errors.Is(err, text.New("files.too-large")) {
		t.Error(err)
	}
}

func TestCancellingEndsAWaitingRead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, writer := io.Pipe()
	defer func() { _ = writer.Close() }()
	reader := FromStream(ctx, "-", silent, Games).Text(Encoding{})
	cancel()
	if _, err := io.ReadAll(reader); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	for path, want := range map[string]string{t.TempDir(): "is a folder", "absent.pgn": "no such file", os.DevNull: "not an ordinary file"} {
		if _, err := Open(t.Context(), path, Games); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
}
