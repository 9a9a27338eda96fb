package pgn_test

import (
	"bytes"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func BenchmarkRead(b *testing.B) {
	file := bytes.Repeat(load(b, testfiles.Shared(b, "public", "chesslib", "Morphy_UTF8.pgn")), 10)
	b.SetBytes(int64(len(file)))
	b.ReportAllocs()
	for b.Loop() {
		r := pgn.NewReader(bytes.NewReader(file))
		r.ReuseGame = true
		for _, err := r.Next(); err == nil; {
			_, err = r.Next()
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	entries := readAll(b, bytes.NewReader(load(b, testfiles.Shared(b, "public", "chesslib", "Morphy_UTF8.pgn"))))
	b.ReportAllocs()
	var text []byte
	for b.Loop() {
		text = text[:0]
		for _, entry := range entries {
			text = pgn.Append(text, entry.Game)
		}
	}
	b.SetBytes(int64(len(text)))
}
