package repertoire

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/rules"
)

// plain is a repertoire as no more than the position after each move.
type plain map[step]line.Key

type step struct {
	from line.Key
	move rules.Move
}

func (p plain) reachable() plain {
	kept, seen := plain{}, map[line.Key]bool{line.KeyOf(new(rules.Start())): true}
	for size := -1; size < len(kept); {
		size = len(kept)
		for s, to := range p {
			if seen[s.from] {
				kept[s], seen[to] = to, true
			}
		}
	}
	return kept
}

// tangled draws on few moves, so that its lines transpose and go round.
func tangled(random *rand.Rand, into plain) line.Line {
	few := []string{"e4", "d4", "Nf3", "Ng1", "e6", "d5", "Nf6", "Ng8"}
	l := line.From(rules.Start())
	for range 16 {
		position := l.Position()
		if move, err := position.ParseMove(few[random.IntN(len(few))]); err == nil {
			l = l.Then(move)
			into[step{line.KeyOf(&position), move}] = line.KeyOf(new(l.Position()))
		}
	}
	return l
}

func TestAfterAnyEditsTheStoredChaptersHaveExactlyTheMovesThatCanBeReached(t *testing.T) {
	for seed := range uint64(15) {
		random, want, b := rand.New(rand.NewPCG(seed, 1)), plain{}, newBook(term.White, nil)
		for range 30 {
			switch at := random.IntN(len(b.order) + 1); {
			case random.IntN(3) == 0 && at < len(b.order) && b.order[at].hasMoves():
				gone := b.order[at].choices[0]
				delete(want, step{b.order[at].key, gone.move})
				b.remove(gone)
			case random.IntN(2) == 0:
				l := tangled(random, want)
				if err := b.add(feature.NotedLine{Line: l, Words: make([]string, len(l.Moves))}); err != nil {
					t.Fatal(err)
				}
			default:
				game := tree.New(rules.Start())
				game.SetTag("Event", string(rune('a'+random.IntN(4))))
				for _, move := range tangled(random, want).Moves {
					game.Append(game.End(), move)
				}
				b.join([]*tree.Game{game})
			}
			var texts []storedChapter
			for _, c := range b.chapters {
				texts = append(texts, storedChapter{pgn: pgn.Format(c.Game)})
			}
			got := plain{}
			b, want = owner{side: term.White}.bookOf(texts), want.reachable()
			for _, s := range b.order {
				for _, c := range s.choices {
					got[step{s.key, c.move}] = c.to.key
				}
			}
			if !maps.Equal(got, want) {
				t.Fatalf("seed %d: %d moves, want %d, in %v", seed, len(got), len(want), texts)
			}
		}
	}
}
