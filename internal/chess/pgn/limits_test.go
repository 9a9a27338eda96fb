package pgn_test

import (
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
)

// repeated yields a text many times without holding the copies.
func repeated(text string, times int) io.Reader {
	perChunk := min(times, 1+(64<<10)/len(text))
	chunk := strings.Repeat(text, perChunk)
	parts := []io.Reader{strings.NewReader(strings.Repeat(text, times%perChunk))}
	for range times / perChunk {
		parts = append(parts, strings.NewReader(chunk))
	}
	return io.MultiReader(parts...)
}

func TestHugeGamesAreRefusedInLittleMemory(t *testing.T) {
	const megabyte = 1 << 20
	for _, c := range []struct {
		name, before, text string
		times              int
		after              string
	}{
		{"comment", "1. e4 {", "x", 300 * megabyte, "} e5 *"},
		{"comment that never ends", "1. e4 {", "many words ", 2 * megabyte, ""},
		{"comment before the moves", "{", "x", 20 * megabyte, "} 1. e4 *"},
		{"line comment", "1. e4 ;", "x", 20 * megabyte, "\n*"},
		{"tag", "[Site \"", "x", 17 * megabyte, "\"]\n[White \"W\"]\n1. e4 *"},
		{"word", "1. ", "x", 17 * megabyte, " *"},
		{"nesting", "1. e4 ", "(1. d4 ", 500_000, strings.Repeat(")", 500_000) + " *"},
		{"open brackets", "1. e4 ", "(", 500_000, ""},
		{"siblings", "1. e4 ", "(1. d4) ", 500_000, "*"},
		{"length", "", "Nf3 Nf6 Ng1 Ng8 ", 3_000_000, "*"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if raceDetector() && len(c.text)*c.times > 4*megabyte {
				t.Skip("too slow under the race detector, and the reader has no goroutines")
			}
			file := io.MultiReader(strings.NewReader("[Event \"A\"]\n\n"+c.before), repeated(c.text, c.times),
				strings.NewReader(c.after+"\n\n[Event \"B\"]\n\n1. d4 {fine} *"))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			entries := readText(t, file)
			runtime.ReadMemStats(&after)
			if len(entries) != 2 || code(entries[0]) != pgn.TooLarge || code(entries[1]) != "" || entries[1].Plies != 1 {
				t.Fatalf("got %d games, the first with %v", len(entries), entries[0].Refusal)
			}
			// All that was ever allocated is an upper bound on the peak.
			if allocated := (after.TotalAlloc - before.TotalAlloc) / megabyte; allocated > 100 {
				t.Errorf("allocated %d MB", allocated)
			}
		})
	}
}

func TestGamesAtTheLimitsAreRead(t *testing.T) {
	for name, text := range map[string]string{
		"length":  strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 50_000),
		"nesting": "Nf3 Nf6 " + strings.Repeat("(Nf6 Ng1 Ng8 Nf3 Nf6 ", 1000) + strings.Repeat(")", 1000),
		"comment": "1. e4 {" + strings.Repeat("word ", 200_000) + "}",
	} {
		game, err := pgn.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if again, err := pgn.Parse(pgn.Format(game)); err != nil || pgn.Format(again) != pgn.Format(game) {
			t.Errorf("%s does not read back: %v", name, err)
		}
	}
}

// Each of these would take minutes if the reader searched the rest of the file from every line.
func TestRepeatedFaultsAreReadInOnePass(t *testing.T) {
	const times = 30_000
	padding := strings.Repeat("text\n", 4)
	for text, want := range map[string]int{"1. e4 { " + padding + "1-0\n": times + 1, "{\n" + padding: 1, "x 1.": 1} {
		r, games := pgn.NewReader(io.MultiReader(repeated(text, times), strings.NewReader("\n[White \"A\"] *"))), 0
		r.ReuseGame = true
		for _, err := r.Next(); err == nil; _, err = r.Next() {
			games++
		}
		if games != want {
			t.Errorf("%.12q: got %d games, want %d", text, games, want)
		}
	}
}

func TestMemoryDoesNotGrowWithTheFile(t *testing.T) {
	r := pgn.NewReader(repeated("[Event \"A\"]\n\n1. e4 {c} e5 (1... c5) 2. Nf3 *\n\n", 20_000))
	liveAfter := func(games int) int64 {
		for range games {
			if _, err := r.Next(); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if early, late := liveAfter(1000), liveAfter(18_000); late-early > 100<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	runtime.KeepAlive(r)
}

func raceDetector() bool {
	build, _ := debug.ReadBuildInfo()
	return slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
