package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// visitRandomGames shows every position of some seeded games, standard and Chess960.
func visitRandomGames(games int, visit func(p *Position)) {
	random := rand.New(rand.NewPCG(5, 8))
	for game := range games {
		p := Start960(random.IntN(960))
		if game%2 == 0 {
			p, _, _ = ParseFEN(kiwipete)
		}
		for range 120 {
			visit(&p)
			moves := p.LegalMoves()
			if len(moves) == 0 {
				break
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestIsLegalAgreesWithTheGeneratorOnEveryBitPattern(t *testing.T) {
	visitRandomGames(14, func(p *Position) {
		var accepted []Move
		for bits := range 1 << 16 {
			if p.IsLegal(Move(bits)) {
				accepted = append(accepted, Move(bits))
			}
		}
		if generated := slices.Sorted(slices.Values(p.LegalMoves())); !slices.Equal(accepted, generated) {
			t.Fatalf("%s: accepted %v, generated %v", p.FEN(), accepted, generated)
		}
	})
}

func TestStagesDivideTheMoves(t *testing.T) {
	visitRandomGames(200, func(p *Position) {
		var list MoveList
		var both []Move
		for _, stage := range []Stage{NoisyMoves, QuietMoves} {
			p.Generate(&list, stage)
			for _, m := range list.Moves() {
				if noisy := p.Captured(m) != NoKind || m.Promotion() != NoKind; noisy != (stage == NoisyMoves) {
					t.Fatalf("%s: %s is in the wrong stage", p.FEN(), p.UCI(m))
				}
			}
			both = append(both, list.Moves()...)
		}
		if !slices.Equal(slices.Sorted(slices.Values(both)), slices.Sorted(slices.Values(p.LegalMoves()))) {
			t.Fatalf("%s: the stages do not add up", p.FEN())
		}
	})
}

func TestPlayKeepsWhatIsCachedTrue(t *testing.T) {
	visitRandomGames(200, func(p *Position) {
		passed := *p
		if passed.Pass() == p.InCheck() {
			t.Fatalf("%s: only a side in check may not pass", p.FEN())
		}
		for _, played := range []Position{*p, passed} {
			fresh := assemble(&played.board, played.turn, played.castlers, played.enPassant)
			fresh.halfMoves, fresh.moveNumber, fresh.chess960 = played.halfMoves, played.moveNumber, played.chess960
			if fresh != played {
				t.Fatalf("%s differs from the same position set up afresh", played.FEN())
			}
		}
	})
}

func TestGenerateAndPlayDoNotAllocate(t *testing.T) {
	p, _, _ := ParseFEN(kiwipete)
	allocations := testing.AllocsPerRun(10, func() {
		var list MoveList
		p.Generate(&list, AllMoves)
		for _, m := range list.Moves() {
			next := p.After(m)
			next.Ending()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestStart960(t *testing.T) {
	for number, want := range map[int]string{0: "bbqnnrkr", 518: "rnbqkbnr", 534: "rnbkqbnr", 959: "rkrnnqbb", -1: "rkrnnqbb"} {
		if p := Start960(number); p.FEN()[:8] != want {
			t.Errorf("position %d is %s, want %s", number, p.FEN(), want)
		}
	}
	seen := map[uint64]bool{}
	for number := range 960 {
		p := Start960(number)
		seen[p.Hash()] = true
		rooks := p.Pieces(White, Rook)
		if (p.Pieces(White, Bishop)&darkSquares).Count() != 1 || !Between(rooks.First(), (rooks&(rooks-1)).First()).Has(p.King(White)) {
			t.Errorf("position %d is %s", number, p.FEN())
		}
	}
	if len(seen) != 960 {
		t.Errorf("%d different positions", len(seen))
	}
}
