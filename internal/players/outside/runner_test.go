package outside

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testengine"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestMain(m *testing.M) {
	testengine.Serve()
	m.Run()
}

func newRunner(t *testing.T) *Runner {
	r := new(Runner)
	t.Cleanup(r.Close)
	return r
}

func shorten(t *testing.T, wait *time.Duration) {
	usual := *wait
	*wait = 50 * time.Millisecond
	t.Cleanup(func() { *wait = usual })
}

func fromStart() Request {
	return Request{Line: line.From(rules.Start()), Lines: 3, MoveTime: 50 * time.Millisecond}
}

func from(t *testing.T, fen string, moves ...string) line.Line {
	start, _, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	played, err := line.Parse(start, moves)
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func written(position rules.Position, result Result) (lines []string) {
	for _, found := range result.Lines {
		lines = append(lines, fmt.Sprint(found.Score, line.From(position, found.Moves...).UCI()))
	}
	return lines
}

func awaitEnd(t *testing.T, program testengine.Engine) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); program.IsRunning(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the program still runs")
		}
	}
}

func TestAProgramThatMisbehavesIsNamedAndEnded(t *testing.T) {
	const hung, flood = " took too long to answer, and was stopped.", " wrote far more than an engine should, and was stopped."
	for behaviour, c := range map[string]struct {
		wait *time.Duration
		want string
	}{
		"mute":     {&patience.answer, "stockfish-mute did not answer as a UCI engine. stockfish-mute" + hung},
		"leaving":  {nil, "stockfish-leaving did not answer as a UCI engine. stockfish-leaving quit unexpectedly."},
		"babbling": {nil, "stockfish-babbling" + flood},
		"unready":  {&patience.loading, "Stand-in 1.0" + hung},
		"silent":   {&patience.firstWord, "Stand-in 1.0" + hung},
		"deaf":     {&patience.stop, "Stand-in 1.0" + hung},
		"flooding": {nil, "Stand-in 1.0" + flood},
		"endless":  {nil, "Stand-in 1.0" + flood},
		"crashing": {nil, "Stand-in 1.0 crashed (exit status 3). It said: “ERROR: no network”"},
		"lineless": {nil, "Stand-in 1.0 gave no legal line with a score for this position."},
	} {
		t.Run(behaviour, func(t *testing.T) {
			program, request := testengine.New(t, behaviour), fromStart()
			if c.wait != nil {
				shorten(t, c.wait)
			}
			if c.wait != &patience.stop {
				request.MoveTime = time.Hour
			}
			_, err := newRunner(t).Search(t.Context(), Setup{Path: string(program)}, request)
			equal(t, text.OfAny(err), c.want)
			awaitEnd(t, program)
		})
	}
}

func TestWhatIsNoProgramIsRefused(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes; touch x")
	equal(t, os.WriteFile(notes, []byte("touch x\n"), 0o700), nil)
	forbidden := "engines.not-executable"
	if runtime.GOOS == "windows" { // where no file is marked as executable
		forbidden = "engines.not-started"
	}
	for path, want := range map[string]string{notes: "engines.not-started", t.TempDir(): forbidden, notes + "2": "engines.missing", "sh": "engines.missing"} {
		_, _, err := Describe(t.Context(), path)
		equal(t, text.Of(err).ID, want)
	}
}

func TestLinesAreKeptAsFarAsTheyAreLegal(t *testing.T) {
	program := testengine.New(t, "illegal") // first, so that it has ended when its folder is removed
	result, err := newRunner(t).Search(t.Context(), Setup{Path: string(program)}, fromStart())
	equal(t, []any{written(rules.Start(), result), result.Depth, result.Illegal, err}, "[[{9999 0} [e2e4 e7e5]] 1000 true <nil>]")
}

func TestReportsSettleIntoLines(t *testing.T) {
	found := findings{position: rules.Start(), ranked: make([]engine.Line, 3)}
	for _, step := range [][2]string{
		{"info depth 1 score cp 5 upperbound pv e2e4", "[{5 0} [e2e4]]"},
		{"info depth 1 multipv 2 pv d2d4 d7d5 score mate -2 nodes 7", "[{5 0} [e2e4] {-10999 -2} [d2d4 d7d5]]"},
		{"info depth 2 score cp 90 lowerbound pv a2a3", "[{5 0} [e2e4] {-10999 -2} [d2d4 d7d5]]"},
		{"info string score cp 1 pv a2a3", "[{5 0} [e2e4] {-10999 -2} [d2d4 d7d5]]"},
		{"info\tdepth 2  score cp 9 pv d2d4 string a2a3", "[{9 0} [d2d4]]"},
	} {
		if report, ok := ReadReport(step[0]); ok {
			found.add(report)
		}
		equal(t, written(rules.Start(), found.result()), step[1])
	}
	equal(t, found.illegal, false)
}

func TestOptionsOfEveryKindAreReadAndSent(t *testing.T) {
	program := testengine.New(t, "sound")
	name, options, err := Describe(t.Context(), string(program))
	equal(t, []any{name, err, program.IsRunning()}, "[Stand-in 1.0 <nil> false]")
	equal(t, options, "[{Hash spin 16 1 1024 []} {MultiPV spin 1 1 2 []} {Own Book check false 0 0 []} "+
		"{Style combo Very solid 0 0 [Very solid Wild]} {SyzygyPath string  0 0 []} {Clear Hash button  0 0 []}]")

	values := map[string]string{"Hash": " 64", "Own Book": "true", "Style": "Wild", "SyzygyPath": "/my tables/$(x); y", "Gone": "1", "Clear Hash": "", "MultiPV": "2"}
	equal(t, newRunner(t).Try(t.Context(), Setup{string(program), values}, "Clear Hash"), nil)
	awaitEnd(t, program)
	_, heard, _ := strings.Cut(program.Heard(), "uci\nsetoption name ")
	equal(t, heard, "Hash value 64\nsetoption name Own Book value true\nsetoption name Style value Wild\n"+
		"setoption name SyzygyPath value /my tables/$(x); y\nucinewgame\nisready\nsetoption name Clear Hash\nisready\nstop\nquit\n")
}

func TestOddOptionsAreLeftOut(t *testing.T) {
	for _, offer := range []string{"", "option", "option name type check", "option name A type", "option name A type dial", "option name A type combo default x",
		"option name A type spin default 1 min 5 max 2", "option name A type spin default 1", "option name A\x00 type button", "option name \xff type button"} {
		if option, ok := readOption(strings.Fields(offer)); ok {
			t.Errorf("%q gave %v", offer, option)
		}
	}
	option, _ := readOption(strings.Fields("option name Book File type string default my var min.bin"))
	equal(t, option.Default, "my var min.bin")
}

func TestABadValueNeverReachesTheProgram(t *testing.T) {
	program, r := testengine.New(t, "sound"), newRunner(t)
	for _, c := range [][3]string{
		{"SyzygyPath", "/x\ngo infinite", "not-text"}, {"SyzygyPath", "/x\rgo", "not-text"}, {"SyzygyPath", "/x\u2028go", "not-text"},
		{"SyzygyPath", strings.Repeat("x", 4001), "not-text"}, {"Hash", "1025", "out-of-range"}, {"Hash", "1 go", "out-of-range"},
		{"Style", "Tame", "no-such-choice"}, {"Own Book", "yes", "no-such-choice"},
	} {
		err := r.Try(t.Context(), Setup{string(program), map[string]string{c[0]: c[1]}}, "")
		equal(t, text.Of(err).ID, "engines.value."+c[2])
	}
	equal(t, text.Of(r.Try(t.Context(), Setup{Path: string(program)}, "Clear Hash\ngo")).ID, "engines.no-button")
	equal(t, strings.Contains(program.Heard(), "setoption"), false)
}

func TestOneRunServesManySearchesAndEndsWhenIdle(t *testing.T) {
	program, r := testengine.New(t, "sound"), newRunner(t)
	setup := Setup{Path: string(program)}
	ctx, cancel := context.WithCancel(t.Context())
	_, err := r.Search(ctx, setup, Request{Line: line.From(rules.Start()), MoveTime: time.Hour, Progress: func(Result) { cancel() }})
	equal(t, errors.Is(err, context.Canceled), true)

	_, err = r.Search(t.Context(), setup, Request{Line: line.From(rules.Start960(0))})
	equal(t, err, "Stand-in 1.0 cannot analyse Chess960.")
	equal(t, r.Try(t.Context(), setup, "Clear Hash"), nil)

	shorten(t, &patience.idle)
	result, err := r.Search(t.Context(), setup, fromStart())
	equal(t, []any{written(rules.Start(), result), err}, "[[{31 0} [e2e4 e7e5] {20 0} [d2d4]] <nil>]")
	equal(t, []any{strings.Count(program.Heard(), "started"), strings.Contains(program.Heard(), "MultiPV value 2")}, "[1 true]")
	awaitEnd(t, program)
}

func TestOnlyTheMovesThatCouldRepeatAreSent(t *testing.T) {
	start := rules.Start()
	equal(t, positionCommand(from(t, start.FEN(), "g1f3", "e7e5", "f3g1", "b8c6")),
		"position fen rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq e6 0 2 moves f3g1 b8c6")
}

func TestInstalledEnginesAreFoundByNameAndNotRun(t *testing.T) {
	program := testengine.New(t, "17.1")
	folder := filepath.Dir(string(program))
	equal(t, errors.Join(os.WriteFile(filepath.Join(folder, "editor.exe"), nil, 0o700), os.Mkdir(filepath.Join(folder, "stockfish"), 0o700),
		os.WriteFile(filepath.Join(folder, "lc0"), nil, 0o600), os.WriteFile(filepath.Join(folder, "stockfish-17.zip"), nil, 0o600)), nil)
	t.Chdir(folder)
	equal(t, Installed([]string{".", "", "/no such folder", folder}), []any{program})
	equal(t, program.Heard(), "")
}

func TestAnEngineInALinkedFolderIsFoundOnce(t *testing.T) {
	program := testengine.New(t, "17.1")
	folder, link := filepath.Dir(string(program)), filepath.Join(t.TempDir(), "bin")
	testfiles.Symlink(t, folder, link)
	equal(t, Installed([]string{folder, link}), []any{program})
}

// bestOfStockfish searches until some depth, or as deep as there is.
func bestOfStockfish(t *testing.T, r *Runner, values map[string]string, played line.Line, depth int) (best Result) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := r.Search(ctx, Setup{testfiles.Program(t, "stockfish"), values}, Request{Line: played, MoveTime: time.Minute, Progress: func(result Result) {
		if best = result; result.Depth >= depth {
			cancel()
		}
	}})
	if err != nil && !errors.Is(err, context.Canceled) || best.Illegal || len(best.Lines) == 0 {
		t.Fatal(best, err)
	}
	return best
}

func TestStockfishFollowsCastlingInBothKindsOfChess(t *testing.T) {
	r := newRunner(t)
	for _, played := range []line.Line{from(t, "k7/8/8/8/8/8/8/1K5R w H - 0 1", "b1h1"), from(t, "k7/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1")} {
		// Had it missed the move, its lines would be White's, and illegal.
		equal(t, bestOfStockfish(t, r, nil, played, 8).Lines[0].Score.Centipawns < 0, true)
	}
}

func TestStockfishReadsItsTablesAndSaysWhyItQuits(t *testing.T) {
	r, stockfish := newRunner(t), testfiles.Program(t, "stockfish")
	_, err := r.Search(t.Context(), Setup{stockfish, map[string]string{"EvalFile": "missing.nnue"}}, Request{Line: line.From(rules.Start()), MoveTime: time.Minute})
	equal(t, strings.Contains(fmt.Sprint(err), "It said: “ERROR"), true)

	tables, err := filepath.Abs(testfiles.Shared(t, "public", "syzygy"))
	equal(t, err, nil)
	// At the first depth, only tables can know that the queen beats the rook.
	played := from(t, "8/8/3k4/3r4/8/8/4K3/Q7 w - - 0 1")
	without, with := bestOfStockfish(t, r, nil, played, 1), bestOfStockfish(t, r, map[string]string{"SyzygyPath": tables}, played, 1)
	equal(t, []bool{without.Lines[0].Score.Centipawns > 2000, with.Lines[0].Score.Centipawns > 2000}, "[false true]")
}
