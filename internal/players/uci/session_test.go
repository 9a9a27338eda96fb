package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func converse(t *testing.T, input string) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPipedCommands(t *testing.T) {
	const backRank = "position fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"
	for input, want := range map[string]string{
		"\ufeffuci\r\n":                                                              `(?s)^id name Tabiya .*option name Level type spin default 0 min 0 max 6\n.*option name Variety type check default true\n.*uciok\n$`,
		"go perft 3\nquit":                                                           `(?s)e2e4: 600\n.*\nNodes searched: 8902\n$`,
		backRank + "\ngo depth 8":                                                    `score mate 2 .* pv e2e8 a8e8 e1e8\nbestmove e2e8 ponder a8e8\n$`,
		backRank + "\ngo mate 2":                                                     `score mate 2 .*\nbestmove e2e8`,
		backRank + " moves e2e8\ngo depth 4":                                         `score mate -1 .*\nbestmove a8e8`,
		backRank + " moves e2e8 a8e8 e1e8\ngo depth 4":                               `^info depth 0 score mate 0\nbestmove 0000\n$`,
		backRank + "\ngo searchmoves h2h3 depth 3":                                   `bestmove h2h3`,
		backRank + "\nposition startpos moves e2e5\ngo depth 8":                      `^info string position refused at move 1 .*\ninfo string there is no position.*\nbestmove 0000\n$`,
		"position fen 9\ngo infinite":                                                `\nbestmove 0000\n$`,
		"position fen 9\ngo perft 1":                                                 `there is no position.*\n$`,
		"position fen 9\n" + backRank + "\ngo depth 8":                               `bestmove e2e8`,
		"position startpos moves " + strings.Repeat("e2e4 ", 1<<18) + "\ngo depth 1": `\nbestmove 0000\n$`,
		"position startpos moves e2e4 0000\ngo searchmoves e4e5 depth 2":             `bestmove e4e5`,
		"position startpos moves e2e4 0000 e4e5 0000 0000\ngo depth 2":               `bestmove .[78]`,
		backRank + " moves e2e8 0000":                                                `^info string position refused at move 2 .* cannot pass\n$`,
		"setoption name multipv value 2\ngo depth 2":                                 `depth 2 multipv 2 .*\nbestmove`,
		"go depth 1\nposition startpos moves e2e4\ngo nodes 50":                      `(?s)bestmove .[12].*bestmove .[78]`,
		"go wtime -5 btime 100000":                                                   `bestmove \w{4}`,
		"go depth many":                                                              `(?s)^info string go depth needs a whole number.*bestmove \w{4}`,
		"go infinite":                                                                `bestmove \w{4}`,
		"joho isready":                                                               `^info string unknown command "joho".*\nreadyok\n$`,
		strings.Repeat("x", 3<<20) + "\nisready":                                     `^info string a line of more .*\nreadyok\n$`,
		"setoption name Level value 7":                                               `^info string Level takes a whole number from 0 to 6, not "7"\n$`,
		"setoption name Nothing value 1":                                             `^info string there is no option "Nothing"\n$`,
		"setoption name Level value 3\n" + backRank + "\ngo":                         `^bestmove e2e8\n$`,
		"position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1":                    `e1g1: 1`,
		"setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1":            `e1h1: 1`,
		"setoption name UCI_Chess960 value true\nposition fen 3k4/8/8/8/8/8/8/1RK5 w Q - 0 1 moves c1b1\ngo perft 1": `Nodes searched: 4\n`,
	} {
		if got := converse(t, input); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%.120q gave\n%s", input, got)
		}
	}
}

func TestSeedMakesChoicesRepeatable(t *testing.T) {
	moves := func(seed string) string {
		return converse(t, "setoption name Level value 1\nsetoption name Seed value "+seed+strings.Repeat("\ngo", 30))
	}
	if first := moves("7"); first != moves("7") || first == moves("8") || moves("0") == first {
		t.Errorf("seed 7 gave %s", first)
	}
}

func TestVarietyOfTheHumanLikeOpponent(t *testing.T) {
	firstMoves := func(variety string) int {
		lines := converse(t, "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1200\nsetoption name Seed value 1\n"+
			"setoption name Variety value "+variety+strings.Repeat("\ngo", 30))
		return len(slices.Compact(slices.Sorted(strings.Lines(lines))))
	}
	if with, without := firstMoves("true"), firstMoves("false"); with < 2 || without != 1 {
		t.Errorf("%d different first moves with variety, and %d without", with, without)
	}
}

func TestCommandsDuringASearch(t *testing.T) {
	for _, c := range []struct{ start, end string }{
		{"go infinite", "stop"},
		{"go depth 100", "stop"},
		{"setoption name Threads value 2\ngo infinite", "stop"},
		{"setoption name Level value 1\ngo infinite", "stop"},
		{"position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo infinite depth 1", "stop"},
		{"go ponder wtime 100 btime 100", "ponderhit"},
		{"go depth 100", "quit"},
	} {
		commands, send := io.Pipe()
		replies, out := io.Pipe()
		go func() { out.CloseWithError(Run(t.Context(), commands, out)) }()
		lines := bufio.NewScanner(replies)
		nextAnswer := func(input string) string {
			go func() { _, _ = io.WriteString(send, input+"\n") }()
			for lines.Scan() && strings.HasPrefix(lines.Text(), "info") {
			}
			return lines.Text()
		}
		if got := nextAnswer(c.start + "\nucinewgame\nisready"); got != "readyok" {
			t.Errorf("%q: %q came before readyok", c.start, got)
		}
		if got := nextAnswer(c.end); !regexp.MustCompile(`^bestmove [a-h]`).MatchString(got) {
			t.Errorf("%q then %q gave %q", c.start, c.end, got)
		}
		_ = send.Close()
	}
}

// A legal option may ask for gigabytes, which would test the machine and not the program.
var sizesTheEngine = regexp.MustCompile(`(?is)(hash|threads).*\d\d`)

func FuzzLines(f *testing.F) {
	for _, seed := range []string{
		"uci\nucinewgame\nposition startpos moves e2e4 c7c5\ngo wtime 50 btime 50 winc 1 binc 1 movestogo 3",
		"setoption name MultiPV value 200\nposition fen 8/P7/7k/8/8/8/8/K7 w - - 99 90 moves\ngo searchmoves a7a8q x nodes 9",
		"setoption name UCI_Chess960 value true\nposition fen bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w KQkq -\ngo perft 2",
		"setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 600\ngo movetime 1",
		"setoption name Level value 2\nsetoption name Seed value -4\ngo ponder\nponderhit\ngo mate 9223372036854775807\nstop",
		"position fen\nposition moves\nsetoption value\ngo depth\ngo perft -1\n\x00\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if sizesTheEngine.MatchString(input) {
			t.Skip()
		}
		// The deadline ends searches that were rightly asked to be long.
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		defer cancel()
		var out strings.Builder
		err := Run(ctx, strings.NewReader("setoption name Hash value 1\n"+input+"\nisready\n"), &out)
		if err != nil || !strings.Contains(out.String(), "readyok\n") && !strings.Contains(input, "quit") {
			t.Errorf("no answer after %q: %v", input, err)
		}
	})
}

func TestPonderingIsOffered(t *testing.T) {
	got := converse(t, "uci\nsetoption name Ponder value true")
	if !strings.Contains(got, "option name Ponder type check default false\n") || strings.Contains(got, "info string") {
		t.Errorf("got %s", got)
	}
}

// Without a limit, "ponderhit" leaves a search that only the next command or the end of the input can stop.
func TestPonderHitWithoutALimitStillEnds(t *testing.T) {
	if got := converse(t, "go ponder\nponderhit\ngo depth 1\ngo ponder\nponderhit"); strings.Count(got, "bestmove") != 3 {
		t.Errorf("got %s", got)
	}
}

func TestChess960AppliesToTheStandardStart(t *testing.T) {
	got := converse(t, "setoption name UCI_Chess960 value true\nposition startpos moves g1f3 g8f6 g2g3 g7g6 f1g2 f8g7\ngo perft 1")
	if !strings.Contains(got, "e1h1: 1") {
		t.Errorf("got %s", got)
	}
}

// talk starts a session whose input stays open. The function that it returns sends commands, and
// reads up to the line that begins with a word.
func talk(t *testing.T) func(input, until string) string {
	commands, send := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Run(t.Context(), commands, out)) }()
	t.Cleanup(func() { _, _ = send.Close(), replies.Close() })
	lines := bufio.NewScanner(replies)
	return func(input, until string) string {
		go func() { _, _ = io.WriteString(send, input+"\n") }()
		for lines.Scan() && !strings.HasPrefix(lines.Text(), until) {
		}
		return lines.Text()
	}
}

func TestOnlyTheOtherSidesClockStillEndsTheSearch(t *testing.T) {
	if got := talk(t)("go btime 100", "bestmove"); !regexp.MustCompile(`^bestmove .[12]`).MatchString(got) {
		t.Errorf("got %q", got)
	}
}

func TestReadyMeansTheNewTableAndNotTheOld(t *testing.T) {
	ask := talk(t)
	for i, megabytes := range []int{96, 1, 96, 48, 96, 1} {
		resize := fmt.Sprintf("setoption name Hash value %d\nisready", megabytes)
		if i%2 == 0 {
			ask("go depth 1", "bestmove")
		} else {
			resize = "go infinite\nstop\n" + resize
		}
		ask(resize, "readyok")
		var memory runtime.MemStats
		if runtime.ReadMemStats(&memory); int(memory.HeapAlloc>>20) < megabytes || int(memory.HeapAlloc>>20) > megabytes+40 {
			t.Errorf("a table of %d MB, and %d MB in use", megabytes, memory.HeapAlloc>>20)
		}
	}
}
