package repertoire_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/repertoire"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	white = term.White
	// study has a transposition, a move to avoid, a threat and a chapter that starts from a position.
	study = `[Event "Study: Queen's Gambit"] [ChapterName "Queen's Gambit"]
{Main ideas} 1. d4 d5 2. c4 {Press the centre} e6 3. Nc3 (3. Nf3) (3. e4? dxe4) Nf6 4. Bg5 $1 *

[Event "Study: Indian"] [ChapterName "Indian"]
1. d4 Nf6 2. c4 e6 3. Nc3 d5 (3... -- 4. e4) *

[Event "Study: Deep"] [ChapterName "Deep"] [FEN "rnbqkb1r/ppp2ppp/4pn2/3p2B1/2PP4/2N5/PP2PPPP/R2QKBNR b KQkq - 3 4"]
4... Be7 5. e3 *`
)

type fixture struct{ *testapp.App }

func run(t *testing.T, test func(f fixture)) {
	t.Helper()
	testapp.Run(t, func(a *testapp.App) { test(fixture{a}) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f fixture) file(content string) string {
	path := filepath.Join(f.T.TempDir(), "in.pgn")
	f.Must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (f fixture) bring(side term.Side, content string) repertoire.Imported {
	return must(f.Repertoire.Import(side, f.file(content), ""))
}

func (f fixture) exported(side term.Side) string {
	path := f.file("")
	f.Must(f.Repertoire.Export(side, path))
	return string(must(os.ReadFile(path)))
}

// shown puts some moves on the analysis board, and returns their line.
func (f fixture) shown(written string) feature.NotedLine {
	f.Board.Open(analysis.Source{PGN: written + " *"})
	return f.Board.NotedLineTo(f.Board.Step("last").Node.ID)
}

func (f fixture) movesAfter(written string) (moves []string) {
	for _, m := range must(f.Repertoire.Look(white, f.shown(written))).Moves {
		moves = append(moves, strings.TrimSpace(m.Move.SAN+" "+m.Comment))
	}
	return moves
}

func (f fixture) remove(after, move string) repertoire.Change {
	return must(f.Repertoire.Remove(white, new(f.shown(after).Position()).FEN(), move))
}

func (f fixture) positions() int { return must(f.Repertoire.Contents(white)).Positions }

func (f fixture) rehearsal() practice.Rehearsal { return must(f.Practice.Rehearsal(white)) }

func (f fixture) answer(e *practice.Exercise, move string) practice.Reply {
	return must(f.Practice.Answer(e.Node, view.MoveInput{Text: move}))
}

func TestAFileIsJoinedByPositionAndReadsBackTheSame(t *testing.T) {
	run(t, func(f fixture) {
		report := f.bring(white, study)
		f.Equal([]any{report.Chapters, report.Change.Moves, report.SeemsOther, f.positions()}, "[3 15 false 7]")
		f.Equal(f.movesAfter("1. d4 d5"), "[c4 Press the centre]")
		f.Equal(f.movesAfter("1. d4 d5 2. c4 e6"), "[Nc3 Nf3]")
		f.Equal(f.movesAfter("1. c4 e6 2. Nc3 Nf6 3. d4 d5 4. Bg5 Be7"), "[e3]")
		f.Equal(must(f.Repertoire.Contents(white)).Chapters[1], "{2 Indian Queen's Gambit Declined: Normal Defense 6}")
		f.Equal(must(f.Repertoire.Contents(term.Black)).Positions, 0)

		written := f.exported(white)
		for _, part := range []string{"{Main ideas}", "3. e4 $2", "4. Bg5 $1", `[ChapterName "Deep"]`} {
			f.Contains(strings.Join(strings.Fields(written), " "), part)
		}
		f.Equal([]int64{f.bring(white, written).Change.ID, f.bring(white, study).Change.ID}, "[0 0]")
		must(f.Repertoire.Clear(white))
		f.bring(white, written)
		f.Restart()
		f.Equal(f.exported(white), written)

		f.Equal(f.bring(white, strings.Replace(study, "5. e3", "5. e3 O-O 6. Nf3 {New}", 1)).Change.Moves, 2)
		f.Contains(f.exported(white), "4... Be7 5. e3 O-O 6. Nf3 {New} *")
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	run(t, func(f fixture) {
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		must(zipper.Write([]byte(must(charmap.Windows1251.NewEncoder().String("1.e4 {Лучший ход} e5\r\n2.Nf3\r\n")))))
		f.Must(zipper.Close())
		path := f.file(packed.String())
		f.Contains(must(f.Repertoire.Import(white, path, "")).Readings, "{windows-1251 1.e4 {Лучший ход} e5}")
		f.Equal(f.positions(), 0)
		must(f.Repertoire.Import(white, path, "windows-1251"))
		f.Equal(f.movesAfter(""), "[e4 Лучший ход]")

		report := f.bring(white, "[Event \"a\"]\n1. e4 c5 2. Ke3 *\n\n[Event \"b\"]\n1. e4 e6 2. d4 *")
		f.Equal([]int{report.Chapters, report.Refused, f.positions()}, "[1 1 3]")
		f.Contains(report.Problems, "Ke3")
		f.Equal(f.bring(white, "1. e4 (1. d4 d5) (1. c4 e5) (1. Nf3 d5) c5 *").SeemsOther, true)

		before := f.exported(white)
		for content, cause := range map[string]string{
			"[Event \"Empty\"]\n*":                             "has no moves",
			"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00":      "in.pgn",
			strings.Repeat("[Event \"x\"]\n1. a3 *\n\n", 5001): "at most 5000 chapters",
		} {
			_, err := f.Repertoire.Import(white, f.file(content), "")
			f.Contains(err, cause)
		}
		f.Equal(f.exported(white), before)
	})
}

func TestALineFromTheBoardLeavesImportedChaptersAlone(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study)
		imported := f.exported(white)
		shown := f.shown("1. d4 d5 2. c4 c6 {[%clk 0:01:00] The Slav} 3. Nf3")
		f.Equal(must(f.Repertoire.Look(white, shown)).CanAdd, true)
		f.Equal(must(f.Repertoire.Add(white, shown)).Moves, 2)
		f.Equal([]any{must(f.Repertoire.Look(white, shown)).CanAdd, must(f.Repertoire.Add(white, shown)).ID}, "[false 0]")
		f.Equal(f.movesAfter("1. d4 d5 2. c4"), "[e6 c6 The Slav]")
		f.Equal(strings.HasPrefix(f.exported(white), imported), true)

		// A board that starts from a known position is given its way from the first move.
		must(f.Repertoire.Add(white, f.shown(fmt.Sprintf("[FEN %q] 3... Nf6 4. e3", new(shown.Position()).FEN()))))
		f.Contains(f.exported(white), "1. d4 d5 2. c4 c6 {The Slav} 3. Nf3 Nf6 4. e3 *")
		for _, written := range []string{`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4`, "1. d4 -- 2. e4"} {
			_, err := f.Repertoire.Add(white, f.shown(written))
			f.Equal(err, must(f.Repertoire.Look(white, f.shown(written))).Obstacle)
			f.Equal(err != nil, true)
		}
	})
}

func TestARemovalKeepsWhatAnotherOrderReachesAndCanBeUndone(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study)
		whole := f.exported(white)
		first := f.remove("1. d4", "d5")
		f.Equal([]any{first.Moves, f.movesAfter("1. d4"), f.movesAfter("1. d4 d5")}, "[6 [Nf6] []]")
		f.Contains(f.exported(white), "4. Bg5 $1")
		f.Equal(len(must(f.Repertoire.Contents(white)).Chapters), 2)

		second := must(f.Repertoire.Clear(white))
		f.Contains(f.Repertoire.Undo(white, first.ID), "has changed since")
		f.Restart()
		f.Equal(must(f.Repertoire.Contents(white)).Last.ID, second.ID)
		f.Must(f.Repertoire.Undo(white, second.ID))
		f.Must(f.Repertoire.Undo(white, first.ID))
		f.Contains(f.Repertoire.Undo(white, first.ID), "has changed since")
		f.Equal(f.exported(white), whole)
	})
}

func TestPositionsAreDrilledOnceAFewADayAndKeepTheirAttempts(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study)
		f.Equal(f.rehearsal(), "{7 5 2}")
		f.Equal([]any{must(f.Practice.Overview()).Today.Prepared, must(f.Practice.StartToday()).Exercise.Total}, "[5 13]")

		e := must(f.Practice.StartRepertoire(white)).Exercise
		f.Equal([]any{e.Total, e.Prepared.Moves}, "[5 []]")
		for _, move := range []string{"d4", "c4", "c4", "Nf3"} { // the last is the second choice
			reply := f.answer(e, move)
			f.Equal([]any{reply.Verdict, reply.Exercise.Prepared.DueInDays}, "[right 1]")
			e = must(f.Practice.Next(e.Node)).Exercise
		}
		f.Equal(e.Prepared.Way.Text, "1. d4 Nf6 2. c4 e6")
		f.Contains(f.answer(e, "Nf3").Reason, "not in your repertoire")
		f.Equal(f.rehearsal(), "{7 1 2}")

		must(f.Repertoire.Clear(white))
		f.Equal(f.rehearsal(), "{0 0 0}")
		f.bring(white, study)
		f.Equal(f.rehearsal(), "{7 1 2}")
		time.Sleep(24 * time.Hour)
		f.Equal(f.rehearsal(), "{7 7 0}")
	})
}

func TestAReviewSaysWhoLeft(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study)
		for moves, want := range map[string]string{
			"1. d4 d5 2. Bf4 e6":                            "me 2 Bf4 1",
			"1. d4 d5 2. c4 e6 3. e4 dxe4":                  "me 4 e4 2",
			"1. d4 f5 2. c4":                                "opponent 1 f5 2",
			"1. d4 e6 2. c4 d5 3. Nc3 Nf6 4. cxd5":          "me 6 cxd5 1",
			"1. c4 e6 2. d4 d5 3. Nf3 Nf6":                  "end 5 Nf6 0",
			"1. d4 Nf6 2. c4 e6 3. Nc3 d5 4. Bg5 Be7 5. e3": "never",
			`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4`: "",
		} {
			left := must(f.Repertoire.Departure(feature.Subject{Line: must(pgn.Parse(moves)).Line(), You: white}))
			got := string(left.Cause)
			if left.Move != nil {
				got = fmt.Sprintln(left.Cause, left.Ply, left.Move.SAN, len(left.Expected))
			}
			f.Equal(strings.TrimSpace(got), want)
		}
		f.Equal(must(f.Repertoire.Departure(feature.Subject{Line: f.shown("1. e4 e5").Line, You: term.Black})).Cause, "")
	})
}

func TestASlipComesDueOnceForEachGame(t *testing.T) {
	run(t, func(f fixture) {
		f.AddPlayed("1. c4 e5 0-1", white, view.Loss) // from before the repertoire, and reviewed again by a later coach
		f.Settle()
		f.Exec("UPDATE reviews SET method = 0; UPDATE drilled_sides SET method = 0")
		f.bring(white, "1. e4 *")
		learn := func() { f.answer(must(f.Practice.StartRepertoire(white)).Exercise, "e4") }
		learn()
		f.AddPlayed("1. e4 c5 0-1", white, view.Loss)
		f.AddPlayed("1. d4 d5 1-0", "", view.Win)
		f.Settle()
		f.Equal(f.rehearsal().Due, 0)
		for range 2 {
			f.Board.Open(analysis.Source{GameID: f.AddPlayed("1. d4 d5 0-1", white, view.Loss)})
			f.Settle()
			f.Equal([]any{f.rehearsal().Due, must(f.Departure()).Due}, "[1 true]")
			learn()
			f.Equal([]any{must(f.Departure()).Due, f.rehearsal().Due}, "[false 0]")
		}
	})
}

func TestAGapWeighsEveryWayToIt(t *testing.T) {
	run(t, func(f fixture) {
		share := func(written string) float64 {
			way, chance := f.shown(written).Line, 1.0
			for ply := 1; ply < len(way.Moves); ply += 2 {
				for _, likely := range must(f.Engines.Likely(way.Upto(ply), 1400)) {
					if likely.Move == way.Moves[ply] {
						chance *= likely.Share
					}
				}
			}
			return chance
		}
		f.bring(white, "1. e4 *")
		gap := must(f.Repertoire.Gaps(white)).List[0]
		f.Equal([]any{gap.Way.Text, gap.Chance}, []any{"1. e4 e5", share("1. e4 e5")})
		f.Equal(f.Board.Open(analysis.Source{FEN: gap.Way.FEN, Moves: gap.Way.Moves}).Node.Board.Last.SAN, "e5")

		// With every first reply answered, the likeliest gap lies where two orders meet.
		must(f.Repertoire.Clear(white))
		written := "1. e4 e5 "
		for _, reply := range new(f.shown("1. e4").Position()).LegalMoves() {
			written += "(" + new(f.shown("1. e4").Position()).SAN(reply) + " 2. Nf3) "
		}
		f.bring(white, written+"2. Nf3 *")
		gap = must(f.Repertoire.Gaps(white)).List[0]
		f.Equal(gap.Way.Text, "1. e4 e5 2. Nf3 Nc6")
		f.Equal(fmt.Sprintf("%.6f", gap.Chance), fmt.Sprintf("%.6f", share("1. e4 e5 2. Nf3 Nc6")+share("1. e4 Nc6 2. Nf3 e5")))

		f.bring(term.Black, "1. Nf3 Nf6 2. Ng1 Ng8 *") // it goes round
		f.Equal(must(f.Repertoire.Gaps(term.Black)).List[0].Way, view.NewWay(must(line.Parse(rules.Start(), []string{"e4"}))))
	})
}

func TestLinesThatAreOpenedInTurnShareOneGame(t *testing.T) {
	run(t, func(f fixture) {
		for _, moves := range []string{"e2e4 e7e5", "e2e4 c7c5"} {
			f.Board.Open(analysis.Source{FEN: new(rules.Start()).FEN(), Moves: moves})
			must(f.Repertoire.Add(white, f.Board.NotedLineTo(f.Board.Move(view.MoveInput{Text: "Nf3"}).Node.ID)))
		}
		f.Equal([]any{f.movesAfter("1. e4"), f.Rows("games")}, "[[e5 c5] 1]")
	})
}

func TestARestoreJoinsRepertoiresAndEachPersonHasTheirOwn(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study)
		must(f.Repertoire.Add(white, f.shown("1. d4 f5 2. g3")))
		f.Board.Open(analysis.Source{GameID: f.AddPlayed("1. e4 e5 0-1", white, view.Loss)})
		must(f.Departure())
		path := filepath.Join(f.T.TempDir(), "b.tabiya")
		f.Must(f.Backups.BackUp(path))

		other := fixture{testapp.Open(f.T, f.T.TempDir())}
		must(other.Repertoire.Add(white, other.shown("1. d4 c5 2. d5")))
		var joined [2]string
		for i := range joined {
			must(other.Backups.Restore(path))
			joined[i] = other.exported(white)
		}
		f.Equal([]any{other.movesAfter("1. d4"), other.positions(), other.Rows("counted_slips"), other.Rows("attempts")}, "[[c5 f5 d5 Nf6] 9 1 1]")
		f.Equal(joined[1], joined[0])

		f.Must(f.People.Choose(must(f.People.Add("Bo"))))
		f.Restart()
		f.Equal(f.positions(), 0)
		f.Must(f.People.Remove(1))
		f.Equal([]string{f.Rows("repertoire_chapters"), f.Rows("repertoire_changes")}, "[0 0]")
	})
}

func TestLinesToPlayRunToWhereTheRepertoireEnds(t *testing.T) {
	run(t, func(f fixture) {
		f.bring(white, study+"\n\n1. e4 f6 2. d4 g5 3. Qh5# *")
		lines := func(side term.Side, typed string) (texts []string) {
			for _, found := range must(f.Repertoire.Lines(side, typed)) {
				texts = append(texts, found.Way.Text)
			}
			return texts
		}
		f.Equal(lines(white, "qgd"), "[1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 1. d4 d5 2. c4 e6 3. Nf3]")
		f.Equal(lines(white, ""), lines(white, "qgd"))
		f.Equal(lines(white, "deep"), "[1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3]")
		f.Equal([]any{lines(white, "french"), lines(term.Black, "")}, "[[] []]")
	})
}
