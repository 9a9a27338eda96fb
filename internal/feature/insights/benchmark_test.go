package insights_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
)

func BenchmarkReportOfTenThousandGames(b *testing.B) {
	s := app.Open(b.TempDir(), app.Options{Emit: func(string, any) {}})
	defer s.Close()
	chosen := s.Settings.Get()
	chosen.BackgroundReview = false
	must(s.SetSettings(chosen))
	must(0, s.SetNames([]string{"Müller"}))
	var written strings.Builder
	for random, i := rand.New(rand.NewPCG(1, 7)), 0; i < 10_000; i++ {
		written.WriteString(makeUp(random, i).pgn)
	}
	s.Imports.AddText(written.String())
	for s.Imports.Status().State != jobs.Done || must(s.Insights.Report(0)).Unread > 0 {
		time.Sleep(time.Second)
	}
	for b.Loop() {
		must(s.Insights.Report(0))
	}
}
