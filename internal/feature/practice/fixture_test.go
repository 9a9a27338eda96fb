package practice_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

const (
	day = 24 * time.Hour
	// In hungQueen White's third move gives the queen away, and in allowedMate Black's allows mate.
	hungQueen   = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1"
	allowedMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
)

type fixture struct {
	*testapp.App
	*practice.Service
	// exercise is the last one that a reply showed.
	exercise *practice.Exercise
}

func withService(t *testing.T, test func(f *fixture)) {
	t.Helper()
	testapp.Run(t, func(a *testapp.App) { test(&fixture{App: a, Service: a.Practice}) })
}

func (f *fixture) setBackground(on bool) {
	f.Adjust(func(s *settings.Settings) { s.BackgroundReview = on })
}

func (f *fixture) played(you term.Side, outcome view.Outcome, moves string) int64 {
	return f.AddPlayed(`[Date "2026.01.02"] `+moves, you, outcome)
}

func (f *fixture) imported(white, black, moves string) int64 {
	return f.Import(fmt.Sprintf(`[White %q] [Black %q] [Date "2026.01.02"] %s`, white, black, moves))
}

// settled returns the overview once the background work has done all it will.
func (f *fixture) settled() practice.Overview {
	f.T.Helper()
	f.Settle()
	overview, err := f.Overview()
	f.Must(err)
	return overview
}

func (f *fixture) see(reply practice.Reply, err error) practice.Reply {
	f.T.Helper()
	f.Must(err)
	f.exercise = reply.Exercise
	return reply
}

func (f *fixture) try(move string) practice.Reply {
	f.T.Helper()
	return f.see(f.Answer(f.exercise.Node, view.MoveInput{Text: move}))
}

func lineOf(reply practice.Reply) string {
	var moves []string
	for _, frame := range reply.Line {
		moves = append(moves, frame.Board.Last.SAN)
	}
	return strings.Join(moves, " ")
}
