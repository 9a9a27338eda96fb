// Package insights adds up a person's results, accuracy and mistakes. It does nothing until it is asked.
package insights

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// reviewBatch is how many reviews one press asks for.
const reviewBatch = 20

// People says which games are the person's.
type People interface {
	Names(context.Context, *sql.Tx) ([]string, error)
	OwnSides(context.Context, *sql.Tx) ([]feature.OwnSide, error)
}

// Library has the games.
type Library interface {
	Load(context.Context, *sql.Tx, int64) (view.StoredGame, error)
	Entries(context.Context, *sql.Tx, []int64) (map[int64]view.GameEntry, error)
	HasImported(context.Context, *sql.Tx) (bool, error)
}

// Reviews has the accuracies and the mistakes.
type Reviews interface {
	Summaries(context.Context, *sql.Tx) (map[int64]feature.ReviewSummary, error)
	Load(context.Context, *sql.Tx, feature.Subject) (*review.Review, error)
	Skipped(gameID int64) bool
	// CatchUp has the games of [Service.ToReview] reviewed.
	CatchUp()
}

// Config is what the service needs of the other features.
type Config struct {
	People  People
	Library Library
	Reviews Reviews
}

// Service is safe for concurrent use.
type Service struct {
	env    feature.Env
	config Config
	// reading is set while a job works out facts.
	reading atomic.Bool

	mu    sync.Mutex
	asked []feature.OwnSide
}

// New returns a service that has not touched the store yet.
func New(env feature.Env, config Config) *Service { return &Service{env: env, config: config} }

// game is a finished game in which the person had one side.
type game struct {
	feature.OwnSide
	// facts are zero until they have been worked out.
	facts
	opening  string
	accuracy *int
	reviewed bool
	// stamp names the state of the game and its review, and isRead whether the facts are of that state.
	stamp  string
	isRead bool
}

func (s *Service) read(work func(context.Context, *sql.Tx) error) error {
	ctx := s.env.Jobs.Context()
	return s.env.Store.Read(ctx, func(tx *sql.Tx) error { return work(ctx, tx) })
}

// games returns those of the last months, or with 0 of all time, the latest first. The report says what was left out.
func (s *Service) games(months int) (games []game, report Report, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		sides, sidesErr := s.config.People.OwnSides(ctx, tx)
		names, err := s.config.People.Names(ctx, tx)
		if len(names) == 0 && err == nil {
			report.NeedsNames, err = s.config.Library.HasImported(ctx, tx)
		}
		games = report.choose(sides, months)
		return cmp.Or(sidesErr, err, s.complete(ctx, tx, games))
	})
	return games, report, err
}

func (r *Report) choose(sides []feature.OwnSide, months int) (games []game) {
	since := 0
	if months > 0 {
		since = view.DayOf(time.Now().AddDate(0, -months, 0))
	}
	for _, own := range sides {
		switch day := own.Game.Day; {
		case own.Shared && own.Side == term.Black: // it has been seen as White's
		case day < since:
			// A date that lacks its day, its month or everything may yet lie within the period.
			if day == 0 || day == since/10000*10000 || day == since/100*100 {
				r.Undated++
			}
		case own.Shared || !own.Counted || own.Game.Result == term.Unfinished:
			r.Uncounted++
		default:
			games = append(games, game{OwnSide: own})
		}
	}
	return games
}

// Report adds up the last months, or with 0 all time. If many games are new to it, it answers first and reads them after.
func (s *Service) Report(months int) (Report, error) {
	games, report, err := s.games(months)
	if err == nil {
		report.Unread, err = s.catchUp(games)
	}
	if err != nil {
		return Report{}, err
	}
	if all := rowsBy("", games); len(all) > 0 {
		report.All = all[0]
	}
	for _, by := range aspects {
		report.Tables = append(report.Tables, Table{by, rowsBy(by, games)})
	}
	report.Kinds, report.FewForKinds = kindsOf(games), report.All.Reviewed < fewestReviews
	unreviewed, asked := s.unreviewed(games), s.ToReview()
	report.Reviewable = min(len(unreviewed), reviewBatch)
	for _, own := range unreviewed {
		if slices.ContainsFunc(asked, func(one feature.OwnSide) bool { return one.Game.ID == own.Game.ID }) {
			report.Reviewing++
		}
	}
	return report, nil
}

// Games returns the ids of a row's games.
func (s *Service) Games(months int, by Aspect, key string) ([]int64, error) {
	games, _, err := s.games(months)
	if err == nil {
		_, err = s.catchUp(games)
	}
	ids := []int64{}
	for _, g := range games {
		matches := slices.ContainsFunc(g.shares(by), func(part share) bool { return part.key == key })
		if by == ByMistake {
			matches = slices.ContainsFunc(g.Mistakes, func(m mistake) bool { return string(m.Motif) == key })
		}
		if matches {
			ids = append(ids, g.Game.ID)
		}
	}
	return ids, err
}

func (s *Service) unreviewed(games []game) (sides []feature.OwnSide) {
	for _, g := range games {
		if !g.reviewed && !s.config.Reviews.Skipped(g.Game.ID) {
			sides = append(sides, g.OwnSide)
		}
	}
	return sides
}

// ReviewMore has the latest games of a period reviewed that have no review.
func (s *Service) ReviewMore(months int) error {
	games, _, err := s.games(months)
	if err != nil {
		return err
	}
	sides := s.unreviewed(games)
	s.mu.Lock()
	s.asked = slices.Clone(sides[:min(len(sides), reviewBatch)])
	s.mu.Unlock()
	s.config.Reviews.CatchUp()
	return nil
}

// ToReview returns the games that ReviewMore has asked for.
func (s *Service) ToReview() []feature.OwnSide {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.asked)
}
