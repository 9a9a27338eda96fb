package features

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestGainFindsWhatCanBeWonByForce(t *testing.T) {
	for name, c := range map[string]struct {
		fen, move string
		size      int
	}{
		"nothing":           {"4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1", "0000", 0},
		"defended pawn":     {"6k1/5p1p/4p3/8/8/8/8/4R1K1 w - - 0 1", "0000", 0},
		"loose knight":      {"6k1/5p1p/8/4n3/8/8/8/4R1K1 w - - 0 1", "e1e5", size(3)},
		"fork with check":   {"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "d5c7", size(5)},
		"back-rank mate":    {"6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1", "e1e8", size(mate)},
		"sacrifice to mate": {"r2r2k1/5ppp/8/8/8/8/3Q4/3R2K1 w - - 0 1", "d2d8", size(mate)},
	} {
		p := testfiles.Position(t, c.fen)
		if won, m := new(skirmish).gain(&p); size(won) != c.size || p.UCI(m) != c.move {
			t.Errorf("%s: %s wins %d", name, p.UCI(m), won)
		}
	}
}

func TestSurveyJudgesSafety(t *testing.T) {
	p := testfiles.Position(t, "3r2k1/b7/8/3N2p1/5R1p/6P1/5P2/1B4K1 w - - 0 1")
	var v survey
	v.take(&p)
	for name, want := range map[string]uint8{"b1": loose, "d5": free, "f4": outmatched, "f2": held, "g3": tradable, "g5": loose} {
		if square, _ := rules.ParseSquare(name); v.safety[square] != want {
			t.Errorf("%s has safety %d, want %d", name, v.safety[square], want)
		}
	}
}

// mirrored swaps the colours of a position without castling or en passant.
func mirrored(fen string) string {
	ranks := strings.Split(strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, strings.Fields(fen)[0]), "/")
	slices.Reverse(ranks)
	return strings.Join(ranks, "/") + " b - - 0 1"
}

func TestBothColoursSeeTheSame(t *testing.T) {
	const fen = "r4rk1/pp1q1ppp/2n1bn2/2bpp1B1/4P3/2NP1N1P/PPPQBPP1/2KR3R w - - 0 1"
	describe := func(fen string) (all []string) {
		var s Scene
		p := testfiles.Position(t, fen)
		s.Set(&p, nil)
		for _, m := range p.LegalMoves() {
			var glance, study List
			s.Glance(&glance, m)
			s.Study(&study, m)
			slices.Sort(study)
			all = append(all, fmt.Sprint(s.Placements(m), glance, study))
		}
		slices.Sort(all)
		return all
	}
	if white, black := describe(fen), describe(mirrored(fen)); !slices.Equal(white, black) {
		t.Errorf("White sees %v\nBlack sees %v", white, black)
	}
}

// The shipped weights mean nothing for other features, so a change of this sum needs a new training run.
func TestFeaturesAreThoseTheWeightsWereTrainedOn(t *testing.T) {
	random, sum := rand.New(rand.NewPCG(5, 6)), fnv.New64()
	note := func(l List, count int) {
		if len(l) == 0 || int(slices.Max(l)) >= count {
			t.Fatalf("features %v are not within %d", l, count)
		}
		_, _ = fmt.Fprint(sum, l)
	}
	var s Scene
	for _, start := range []rules.Position{rules.Start(), rules.Start960(7), rules.Start960(902)} {
		for game := rules.NewGame(start); game.Ending() == rules.NoEnding && game.Plies() < 200; {
			s.Set(&start, game.Moves())
			var scene List
			s.Describe(&scene, 600+10*game.Plies())
			note(scene, SceneCount())
			moves := s.Position.LegalMoves()
			slices.SortFunc(moves, func(a, b rules.Move) int { return strings.Compare(s.Position.UCI(a), s.Position.UCI(b)) })
			for _, m := range moves {
				var glance, study List
				s.Glance(&glance, m)
				s.Study(&study, m)
				note(glance, GlanceCount())
				note(study, StudyCount())
			}
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got, want := sum.Sum64(), uint64(0xde47ef8a805c2926); got != want {
		t.Errorf("the features sum to %#x, want %#x", got, want)
	}
}
