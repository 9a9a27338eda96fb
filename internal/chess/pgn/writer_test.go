package pgn_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestExportFormatIsWrittenBackUnchanged(t *testing.T) {
	file := string(load(t, testfiles.Case(t, "pgn/plain.pgn")))
	written := ""
	for _, entry := range readAll(t, strings.NewReader(file)) {
		written += pgn.Format(entry.Game)
	}
	if written != strings.TrimRight(file, "\n")+"\n\n" {
		t.Errorf("got\n%s", written)
	}
}

func TestTextCannotEndATagOrStartAGame(t *testing.T) {
	start, _, _ := rules.ParseFEN("4k3/8/8/8/8/8/4P3/4K3 b - - 0 7")
	game := tree.New(start)
	game.SetTag("White", "A\"]\n\n[Event \"B\\")
	game.SetTag("My tag\"]", "x")
	game.SetTag("FEN", "stale")
	game.Root.SetComment("} 1-0\r\n\r\n[Event \"C\"] {")
	want := `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A\"]  [Event \"B\\"]
[Black "?"]
[Result "*"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7"]
[My_tag__ "x"]
[SetUp "1"]

{) 1-0 [Event "C"] {} *

`
	if got := pgn.Format(game); got != want {
		t.Errorf("got\n%s", got)
	}
}

// grower makes random games whose names and comments are full of PGN's own syntax.
type grower struct {
	*rand.Rand
	game      *tree.Game
	nullMoves bool
}

func (g grower) words(most int) string {
	pool := []string{`"`, `\`, `\"`, `"]`, "”]", "{", "(", ")", "[", "]", ";", "%", "$1", "1-0", "*", "[Event", `"x"]`, "1.", "e4",
		"[%clk 0:01:02.5]", "[%eval #-3]", "Zoë", "棋手", "<b>", ">", "a", "longer", "considerably", "\u00a0[Event"}
	words := make([]string, 1+g.IntN(most))
	for i := range words {
		words[i] = pool[g.IntN(len(pool))]
	}
	return strings.Join(words, " ")
}

func (g grower) line(n *tree.Node, p rules.Position, length, depth int) {
	for step := range length {
		moves := p.LegalMoves()
		if len(moves) == 0 {
			return
		}
		m := moves[g.IntN(len(moves))]
		if !p.InCheck() && (g.nullMoves || depth > 0) && g.IntN(30) == 0 {
			m = rules.NoMove
		}
		next := g.game.Append(n, m)
		if step == 0 && depth > 0 && g.IntN(3) == 0 {
			next.SetBefore(g.words(5))
		}
		if g.IntN(5) == 0 {
			next.SetComment(g.words(40))
		}
		for g.IntN(8) == 0 {
			next.AddMark(tree.Mark(g.IntN(256)))
		}
		for depth < 4 && g.IntN(8) == 0 {
			g.line(n, p, 1+g.IntN(6), depth+1)
		}
		line.Play(&p, m)
		n = next
	}
}

func randomGame(seed uint64, nullMoves bool) *tree.Game {
	g := grower{Rand: rand.New(rand.NewPCG(seed, 4)), nullMoves: nullMoves}
	start := rules.Start()
	if seed%3 == 0 {
		start = rules.Start960(g.IntN(960))
	}
	for range g.IntN(2) * g.IntN(3) {
		start.Play(start.LegalMoves()[0])
	}
	if start.CastlingRooks() == 0 {
		start = rules.Start()
	}
	g.game = tree.New(start)
	for _, name := range []string{"Event", "White", "Annotator"} {
		g.game.SetTag(name, g.words(4))
	}
	if g.IntN(2) == 0 {
		g.game.Root.SetComment(g.words(30))
	}
	g.line(g.game.Root, start, g.IntN(120), 0)
	g.game.SetTag("Result", []string{"1-0", "0-1", "1/2-1/2", "*"}[g.IntN(4)])
	if final := g.game.PositionAt(g.game.End()); final.Ending() == rules.Checkmate {
		g.game.SetTag("Result", rules.NewGame(final).Result())
	}
	return g.game
}

// outline lists all that a tree holds, without using the writer.
func outline(g *tree.Game) []string {
	lines := []string{g.Start.FEN(), g.Tag("Event"), g.Tag("White"), g.Tag("Annotator"), g.Result()}
	for n := range g.Nodes() {
		lines = append(lines, fmt.Sprintf("%d %d %q %q %v", len(n.Children()), n.Move, n.Before(), n.Comment(), n.Marks()))
	}
	return lines
}

func TestReadingWhatWeWroteGivesTheSameTree(t *testing.T) {
	var games []*tree.Game
	var file []byte
	for seed := range uint64(300) {
		games = append(games, randomGame(seed, true))
		file = pgn.Append(file, games[seed])
	}
	entries := readAll(t, bytes.NewReader(file))
	if len(entries) != len(games) {
		t.Fatalf("wrote %d games and read %d", len(games), len(entries))
	}
	for seed, entry := range entries {
		if entry.Refusal != nil || len(entry.Warnings) > 0 || !slices.Equal(outline(entry.Game), outline(games[seed])) {
			t.Fatalf("seed %d: %v, %q\nwrote %s\nread %s", seed, entry.Refusal, entry.Warnings, pgn.Format(games[seed]), pgn.Format(entry.Game))
		}
	}
	for line := range bytes.Lines(file) {
		if len(line) > 80 && line[0] != '[' {
			t.Fatalf("the line %q is too long", line)
		}
	}
}

// checkWithPGNExtract has the standard tool replay a file. It must accept every game and say nothing.
func checkWithPGNExtract(t *testing.T, games []*tree.Game, flags ...string) {
	var file []byte
	for _, game := range games {
		file = pgn.Append(file, game)
	}
	path := filepath.Join(t.TempDir(), "ours.pgn")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	command := exec.Command(testfiles.Program(t, "pgn-extract"), append(flags, "--quiet", "-C", "-7", path)...)
	command.Stderr = &complaints
	echoed, err := command.Output()
	if count := bytes.Count(echoed, []byte("\n[Result ")); err != nil || complaints.Len() > 0 || count != len(games) {
		t.Errorf("pgn-extract took %d of %d games: %v\n%.2000s", count, len(games), err, complaints.String())
	}
}

func acceptedGames(t *testing.T, paths []string) (games []*tree.Game) {
	for _, path := range paths {
		for _, entry := range readAll(t, bytes.NewReader(load(t, path))) {
			// We keep the result that a study gives to a stalemate, and pgn-extract remarks on it.
			if entry.Refusal == nil && (entry.Final.Ending() != rules.Stalemate || entry.Game.Result() == "1/2-1/2") {
				games = append(games, entry.Game)
			}
		}
	}
	return games
}

func TestPGNExtractReadsOurOutput(t *testing.T) {
	t.Run("random games", func(t *testing.T) {
		var games []*tree.Game
		for seed := range uint64(100) {
			games = append(games, randomGame(seed, false))
		}
		checkWithPGNExtract(t, games)
	})
	t.Run("own cases", func(t *testing.T) {
		paths, _ := filepath.Glob(testfiles.Case(t, "pgn/*.pgn"))
		checkWithPGNExtract(t, acceptedGames(t, paths), "--allownullmoves")
	})
	t.Run("other projects' files", func(t *testing.T) {
		checkWithPGNExtract(t, acceptedGames(t, publicFiles(t)), "--allownullmoves")
	})
}

func FuzzRead(f *testing.F) {
	for name := range caseRows(f) {
		f.Add(load(f, testfiles.Case(f, "pgn/"+name)))
	}
	for _, row := range testfiles.Cases(f, "files/expected.tsv") {
		f.Add(load(f, testfiles.Case(f, "files/"+row["file"])))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		entries := readText(t, strings.NewReader(strings.ToValidUTF8(string(file), "?")))
		if len(entries) == 0 {
			t.Fatal("neither a game nor a refusal")
		}
		for _, entry := range entries {
			if entry.Refusal != nil {
				continue
			}
			written := pgn.Format(entry.Game)
			again := readText(t, strings.NewReader(written))
			if !utf8.ValidString(written) || len(again) != 1 || again[0].Refusal != nil || pgn.Format(again[0].Game) != written {
				t.Fatalf("does not read back (%d games, %v):\n%s", len(again), again[0].Refusal, written)
			}
		}
	})
}
