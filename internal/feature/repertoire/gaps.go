package repertoire

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	ratingName    = "repertoire-rating"
	defaultRating = 1400
	shownGaps     = 3
	// A way that comes up less often than rarest is not followed, which bounds the work.
	rarest = 1.0 / 2000
)

// SetRating says how strong the person's opponents are.
func (s *Service) SetRating(rating int) error {
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		return s.env.Remember(ctx, tx, ratingName, min(max(rating, human.MinRating), human.MaxRating))
	})
}

// Gaps returns the replies with no answer that the person is likeliest to meet.
func (s *Service) Gaps(side term.Side) (Gaps, error) {
	gaps := Gaps{Rating: defaultRating, List: []Gap{}}
	_ = s.env.Recall(ratingName, &gaps.Rating) // the default will do
	b, err := s.open(side)
	if err != nil || b.size() == 0 {
		return gaps, err
	}
	found, err := b.gaps(func(way line.Line) ([]human.Likelihood, error) { return s.env.Engines.Likely(way, gaps.Rating) })
	for _, g := range found[:min(len(found), shownGaps)] {
		gaps.List = append(gaps.List, Gap{view.NewWay(g.way), *view.BoardAfter(g.way).Last, openings.Of(g.way).Name, g.chance})
	}
	return gaps, err
}

// gap is a position with no move of one's own. Its chance is that of every way to it, of which way is the likeliest.
type gap struct {
	way               line.Line
	wayChance, chance float64
}

type gapFinder struct {
	*book
	likely   func(line.Line) ([]human.Likelihood, error)
	forecast map[*spot][]human.Likelihood
	onWay    map[*spot]bool
	byKey    map[line.Key]*gap
	found    []*gap
	err      error
}

// gaps returns them with the likeliest first.
func (b *book) gaps(likely func(line.Line) ([]human.Likelihood, error)) ([]*gap, error) {
	f := gapFinder{book: b, likely: likely, forecast: map[*spot][]human.Likelihood{}, onWay: map[*spot]bool{}, byKey: map[line.Key]*gap{}}
	start := rules.Start()
	f.follow(b.at(&start), line.From(start), 1)
	slices.SortStableFunc(f.found, func(x, y *gap) int { return cmp.Compare(y.chance, x.chance) })
	return f.found, f.err
}

func (f *gapFinder) follow(at *spot, way line.Line, chance float64) {
	if at == nil || chance < rarest || f.onWay[at] || f.err != nil {
		return
	}
	f.onWay[at] = true
	defer delete(f.onWay, at)
	if at.mine {
		for _, c := range at.choices { // each is taken to be played as often as the others
			f.follow(c.to, way.Then(c.move), chance/float64(len(at.choices)))
		}
		return
	}
	if _, known := f.forecast[at]; !known {
		f.forecast[at], f.err = f.likely(way)
	}
	position := way.Position()
	for _, reply := range f.forecast[at] {
		after, share := position.After(reply.Move), chance*reply.Share
		if next := f.at(&after); next.hasMoves() {
			f.follow(next, way.Then(reply.Move), share)
		} else if share >= rarest && after.Ending() == rules.NoEnding {
			f.note(line.KeyOf(&after), way.Then(reply.Move), share)
		}
	}
}

func (f *gapFinder) note(key line.Key, way line.Line, chance float64) {
	g := f.byKey[key]
	if g == nil {
		g = &gap{}
		f.byKey[key], f.found = g, append(f.found, g)
	}
	if g.chance += chance; chance > g.wayChance {
		g.way, g.wayChance = way, chance
	}
}
