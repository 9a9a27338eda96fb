package insights

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// With fewer games a score says little, and with fewer reviews an accuracy.
	fewestGames, fewestReviews = 10, 5
	mostOpponents              = 50
)

var aspects = []Aspect{ByOpening, ByColour, ByPhase, BySpeed, ByTimeLeft, ByOpponent}

// share is a game's part in one row.
type share struct {
	key string
	// order places the row in a table that has a natural order.
	order int
	// The accuracy is that of the whole game, which weighs 1, or of as many moves as it weighs.
	accuracy *int
	weight   int
}

// shares returns the rows in which a game counts. With no aspect there is one row for all.
func (g *game) shares(by Aspect) []share {
	whole := share{accuracy: g.accuracy, weight: 1}
	switch by {
	case ByOpening:
		whole.key = fmt.Sprint(g.Side, "/", g.Game.Setup, "/", g.family())
	case ByColour:
		whole.key, whole.order = string(g.Side), int(g.Side.Color())
	case ByOpponent:
		whole.key = fmt.Sprint(g.Opponent.Level, "/", g.Opponent.Rating, "/", fold.Text(g.Opponent.Name))
	case BySpeed:
		if whole.key, whole.order = string(g.Speed), slices.Index(clock.Speeds, g.Speed); g.Speed == "" {
			return nil
		}
	case ByPhase:
		return sharesOf(g.Phases[:], phaseNames[:])
	case ByTimeLeft:
		return sharesOf(g.Times[:], timeLeftNames[:])
	}
	return []share{whole}
}

func sharesOf(stretches []stretch, keys []string) (shares []share) {
	for i, part := range stretches {
		if part.Moves > 0 {
			shares = append(shares, share{keys[i], i, part.Accuracy, part.Moves})
		}
	}
	return shares
}

// family is the opening without its variation, by our own list and never by a file's tags.
func (g *game) family() string {
	if g.Game.Setup != "" {
		return ""
	}
	return g.opening[:strings.IndexAny(g.opening+":", ":,")]
}

func (g *game) title(by Aspect, key string) text.Message {
	switch {
	case by == ByOpponent:
		return g.Opponent.Title()
	case by == ByOpening && g.family() == "":
		return text.New("insights.rows.unnamed", "side", g.Side, "chess960", g.Game.Setup == view.SetupChess960)
	case by == ByOpening:
		return text.New("insights.rows.opening", "side", g.Side, "opening", g.family())
	case by == "":
		return text.New("insights.rows.all")
	}
	return text.New("insights.rows."+string(by), "key", key)
}

// sum is a row being added up.
type sum struct {
	Row
	order, accuracies, weights int
}

func (s *sum) add(g *game, part share) {
	s.Games++
	s.Tally.Count(view.OutcomeFor(g.Side, g.Game.Result))
	if part.accuracy != nil {
		s.Reviewed, s.accuracies, s.weights = s.Reviewed+1, s.accuracies+*part.accuracy*part.weight, s.weights+part.weight
	}
}

func (s *sum) row() Row {
	mean := func(total, count int) int { return int(math.Round(float64(total) / float64(count))) }
	if s.Score = mean(100*s.Tally.Wins+50*s.Tally.Draws, s.Games); s.Reviewed > 0 {
		s.Accuracy = new(mean(s.accuracies, s.weights))
	}
	if s.Games < fewestGames {
		s.TooFew = FewGames
	} else if s.Reviewed < fewestReviews {
		s.TooFew = FewReviews
	}
	return s.Row
}

// rowsBy keeps a natural order where there is one, and otherwise puts the most games first.
func rowsBy(by Aspect, games []game) []Row {
	var sums []*sum
	byKey := map[string]*sum{}
	for i := range games {
		for _, part := range games[i].shares(by) {
			s := byKey[part.key]
			if s == nil {
				s = &sum{Row: Row{Key: part.key, Title: games[i].title(by, part.key)}, order: part.order}
				byKey[part.key], sums = s, append(sums, s)
			}
			s.add(&games[i], part)
		}
	}
	slices.SortStableFunc(sums, func(a, b *sum) int { return cmp.Or(a.order-b.order, b.Games-a.Games) })
	if by == ByOpponent {
		sums = sums[:min(len(sums), mostOpponents)]
	}
	rows := make([]Row, len(sums))
	for i, s := range sums {
		rows[i] = s.row()
	}
	return rows
}
