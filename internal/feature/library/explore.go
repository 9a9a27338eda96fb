package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/positions"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// hurriedBlocks is how many blocks a hurried query builds itself, which covers an edit or a new game.
const hurriedBlocks = 3

// Explore counts the games that reached a position in their main lines, each with the move that it
// made there first.
func (l *Library) Explore(ctx context.Context, query view.PositionQuery) (found view.PositionGames, err error) {
	var tally positionTally
	lookup := l.newLookup(query.Position, query.Hurried)
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		tally = positionTally{moves: map[rules.Move]*view.Scores{}, mostLatest: query.Latest}
		wanted, err := l.newScope(ctx, tx, query)
		if err != nil {
			return err
		}
		found.Indexed, err = lookup.run(ctx, tx, func(hits []positions.Hit) error {
			hits, err := wanted.narrow(ctx, tx, hits)
			// Later ids tend to be later games, so this order leaves the list of the latest alone soonest.
			for i := range slices.Backward(hits) {
				tally.count(&hits[i])
			}
			return err
		})
		return err
	})
	if found.Indexed < 1 {
		l.wakeIndexer()
	}
	found.Total, found.Moves, found.Latest = tally.total, tally.commonest(&query.Position), []int64{}
	for _, game := range tally.latest {
		found.Latest = append(found.Latest, game.ID)
	}
	return found, err
}

// lookup finds a position in every block.
type lookup struct {
	library          *Library
	probe            *positions.Probe
	hurried, maySave bool
}

// newLookup is called before the transaction, in which the store must not be asked about its health.
func (l *Library) newLookup(position rules.Position, hurried bool) lookup {
	return lookup{l, positions.NewProbe(position), hurried, l.store.Health().Err == nil}
}

// run hands over each block's hits in the order of their ids, and returns the share of the blocks that
// it looked in. Where nothing can be saved even a hurried lookup builds them all, as nobody else will.
func (k lookup) run(ctx context.Context, tx *sql.Tx, take func([]positions.Hit) error) (share float64, err error) {
	blocks, err := allBlocks(ctx, tx)
	if len(blocks) == 0 {
		return 1, err
	}
	var hits []positions.Hit
	var saved, skipped int
	for _, block := range blocks {
		if hits, err = k.findStored(hits[:0], block); err != nil {
			if k.hurried && saved >= hurriedBlocks {
				skipped++
				continue
			}
			built, err := k.library.buildBlock(ctx, tx, block, nil)
			if err != nil {
				return 0, err
			}
			if k.maySave && built.Save() == nil {
				saved++
			}
			if hits, err = built.Find(hits[:0], k.probe); err != nil {
				return 0, err
			}
		}
		if len(hits) > 0 {
			if err := take(hits); err != nil {
				return 0, err
			}
		}
	}
	return 1 - float64(skipped)/float64(len(blocks)), nil
}

func (k lookup) findStored(hits []positions.Hit, block positions.Block) ([]positions.Hit, error) {
	file, err := k.library.index().Open(block.Number, block.Version)
	if err != nil {
		return hits, err
	}
	hits, err = file.Find(hits, k.probe)
	if file.Close(); err != nil {
		k.library.index().Discard(block.Number) // its header would go on passing for whole
	}
	return hits, err
}

type positionTally struct {
	total      view.Scores
	moves      map[rules.Move]*view.Scores
	latest     []positions.Game
	mostLatest int
}

func (t *positionTally) count(hit *positions.Hit) {
	if t.total.Count(hit.Result); !hit.Ended {
		scores := t.moves[hit.Move]
		if scores == nil {
			scores = new(view.Scores)
			t.moves[hit.Move] = scores
		}
		scores.Count(hit.Result)
	}
	place := len(t.latest)
	for place > 0 && cmp.Or(cmp.Compare(hit.When, t.latest[place-1].When), cmp.Compare(hit.ID, t.latest[place-1].ID)) > 0 {
		place--
	}
	if place < t.mostLatest {
		t.latest = slices.Insert(t.latest[:min(len(t.latest), t.mostLatest-1)], place, hit.Game)
	}
}

func (t *positionTally) commonest(position *rules.Position) (moves []view.PlayedMove) {
	for move, scores := range t.moves {
		moves = append(moves, view.PlayedMove{Move: move, Scores: *scores})
	}
	slices.SortFunc(moves, func(a, b view.PlayedMove) int {
		return cmp.Or(cmp.Compare(b.Games, a.Games), strings.Compare(position.UCI(a.Move), position.UCI(b.Move)))
	})
	return moves
}
