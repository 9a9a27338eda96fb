package review

import (
	"strings"
	"testing"
)

var slightlyWorse = Score{Centipawns: -100}

// In these cases the text is a part of what is said.
func (c told) check(t *testing.T, read func(evidence) (explanation, bool)) {
	t.Helper()
	game, e := c.evidence(t)
	e.refutation.OnlyMove = func(int) bool { return c.has != slightlyWorse }
	x, ok := read(e)
	if !ok {
		if c.motif != "" {
			t.Errorf("%s: no reason", c.name)
		}
		return
	}
	reason := x.reason()
	checkClaims(t, game, reason)
	if words := reason.Message("").String(); reason.Motif != c.motif || strings.Count(words, c.text) != 1 {
		t.Errorf("%s: %s: %s", c.name, reason.Motif, words)
	}
}

func TestTheTacticBehindALossIsNamed(t *testing.T) {
	for _, c := range []told{
		{
			"a piece escapes with check before the recapture", "r4rk1/ppp2ppp/6N1/8/3n4/1B6/PPP2PPP/R4RK1 b - - 0 20",
			"Nxb3 Ne7+ Kh8 axb3 a6 Nd5 c6", "hxg6 c3 Nxb3 axb3 a6 h3", Score{}, lost, Intermezzo, "needed to take White's knight on g6",
		},
		{
			"the king is drawn into a fork", "3q2k1/p4pp1/8/4N3/8/8/6P1/6KR b - - 0 40",
			"a5 Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 a4", "g6 Nf3", won, lost, Attraction, "drawn to h8",
		},
		{
			"a deflection on the fourth move", "1k6/1pq5/p6p/3Q4/8/4R3/PPP5/2K5 b - - 0 40",
			"h5 Re8+ Ka7 Qd4+ Qb6 Ra8+ Kxa8 Qxb6 h4", "Qc8 a3", Score{}, lost, Deflection, "guarding b6",
		},
		{
			"a discovered check that wins nothing yet", "7k/6p1/8/p7/7N/8/6P1/6KR b - - 0 40",
			"a4 Nf3+ Kg8 Ng5 Kf8", "Kg8 Nf3", Score{}, lost, DiscoveredAttack, "uncovers a check",
		},
		{
			"a pinned queen that takes the pinner", "1r4k1/1r4b1/7q/5p2/8/6P1/2Q2KP1/1R6 w - - 0 40",
			"Qxf5 Rf8 Qxf8+ Bxf8 Rxb7 Qd2+ Kf3 Qd1+ Kf2", "Rxb7 Rxb7", Score{}, lost, Pin, "pins White's queen on f5",
		},
		{
			"a pawn that falls to a pin after a quiet move", "4r1k1/p4pp1/7p/8/5B2/5Q2/5PPP/5K2 b - - 0 30",
			"a5 Qg3 a4 Bxh6 g6 Bd2 Kg7", "Kh7 Qg3", Score{}, slightlyWorse, Pin, "cannot take the bishop on h6",
		},
		{
			"a skewer that pays a move late", "6k1/1b3p1p/8/8/8/3r4/P4KB1/R7 b - - 0 34",
			"Ba6 Bf1 Kf8 a4 Rc3 Bxa6 Ke7", "Bxg2 Kxg2", Score{}, lost, Skewer, "bishop on a6 behind it",
		},
		{
			"a fork matters more than the draw that was at hand", "6k1/5p1p/6p1/8/4R3/6PQ/1rq4P/6K1 b - - 0 30",
			"Qxe4 Qc8+ Kg7 Qc3+ Kg8 Qxb2 h5", "Qf2+ Kh1 Qf3+ Kg1 Qf2+ Kh1 Qf3+", Score{}, lost, Fork, "rook on b2",
		},
		{
			"zugzwang after a trade", "3r4/8/8/3Rp3/2K1Pk2/8/8/8 b - - 0 60",
			"Rxd5 Kxd5 Kg5 Kxe5 Kg6 Ke6", "Re8 Rd1", Score{}, Score{Centipawns: -1000}, Zugzwang, "The ending that is left is lost",
		},
		{
			"a rook that falls long after one was traded", "r5k1/6pp/8/1q3b2/8/2P5/1P2rPPP/2KR3R w - - 0 30",
			"Rd2 Rxd2 Kxd2 Qd3+ Ke1 Qb1+ Kd2 Qxh1 h3 h6", "Rd8+ Rxd8", Score{}, lost, Attraction, "In that line, White loses a rook",
		},
		{
			"a recapture that chases a piece", "r1bqk1nr/ppp2ppp/2np4/8/3PP3/2N2N2/PP3PPP/R1BQ1RK1 b kq - 2 20",
			"Nf6 e5 dxe5 dxe5 Ng4 h3", "Nge7 h3", Score{}, slightlyWorse, Tempo, "chased away",
		},
	} {
		c.check(t, func(e evidence) (explanation, bool) { return e.explain(), true })
	}
}

func TestAPinIsToldOnce(t *testing.T) {
	told{
		"a pin that other moves could use too", "3k4/6pp/3p4/3np3/4R3/8/5PPP/2R3K1 b - - 0 30",
		"h6 Rd1 Nf6 Rxe5 Kc7 Re3 Kc6", "Kd7 h3", Score{}, slightlyWorse, Pin, "is pinned to the king",
	}.check(t, func(e evidence) (explanation, bool) { return e.explain(), true })
}

func TestAnEvenTradeIsNoAttraction(t *testing.T) {
	c := told{fen: "2rr2k1/5ppp/8/8/8/8/3RKPPP/R7 w - - 0 40", refutation: "h3 Rxd2+ Kxd2 Rd8+ Ke2 h6", better: "Rad1 h6", has: lost}
	_, e := c.evidence(t)
	e.refutation.OnlyMove = func(int) bool { return true }
	if x := e.explain(); x.motif == Attraction {
		t.Error(x.reason().Message(""))
	}
}

// A case with no motif is one where the reading must find nothing.
func TestSmallerReasons(t *testing.T) {
	const (
		opening = "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"
		pinned  = "3q2k1/p4pp1/5n1p/8/4P2B/2N5/5PPP/6K1 b - - 0 30"
		race    = "6k1/8/8/1p6/8/8/5KP1/8 w - - 0 50"
		queens  = "3q2k1/5pp1/7p/8/8/7P/P4PP1/3Q2K1 w - - 0 30"
		rooks   = "r5k1/5ppp/8/3p4/8/8/5PPP/4R1K1 b - - 0 30"
		closed  = "r4rk1/ppq2ppp/2n5/8/8/2N5/PPQ2PPP/R1B1R1K1 b - - 0 20"
		corner  = "3qk3/1p3ppp/2p5/8/8/1QP5/1P3PPP/5K1R b - - 0 30"
	)
	drawback := func(e evidence) (explanation, bool) {
		x, weight := e.drawback()
		return x, weight >= leastDrawback
	}
	for _, c := range []struct {
		read                    func(evidence) (explanation, bool)
		fen, refutation, better string
		motif                   Motif
		text                    string
	}{
		{evidence.stayedAtHome, opening, "h3 c6", "Bf4 c6", Development, "leaves White's bishop on c1"},
		{evidence.stayedAtHome, opening, "Na3 c6", "Bf4 c6", "", ""},
		{evidence.pinPressed, pinned, "a5 Nd5 a4", "Qd6 h3", Pin, "pinned in front of Black's queen"},
		{evidence.pinPressed, pinned, "a5 Nd5 a4", "a6 Nd5", "", ""},
		{evidence.pawnRuns, race, "Kf1 b4 Ke2 b3", "Ke3 Kf7 Kd4 Kf6", PassedPawn, "passed pawn on b4"},
		{evidence.pawnRuns, race, "Kf1 b4 Ke2 b3", "Ke3 b4 Kd4 b3", "", ""},
		{evidence.pawnTargeted, rooks, "h6 Rd1 Kh7 Rxd5 Kg6", "Rd8 Rd1 h6", "", ""},
		{evidence.pawnTargeted, rooks, "h6 Rd1 Kh7 Rxd5 Kg6", "Rd8 h3 h6", Tempo, "attacks Black's pawn on d5"},
		{evidence.tradeMissed, queens, "Qb3 Qd2 a4", "Qxd8+ Kh7", "", ""},
		{evidence.tradeMissed, "r2q2k1/5pp1/7p/8/8/7P/P4PP1/R2Q2K1 w - - 0 30", "Qb3 Qd2 a4", "Qxd8+ Rxd8 a4", MissedGain, "took back"},
		{drawback, corner, "h6 Ke2 b6 Ra1 b5 g3 g6", "b6 g3 b5 h3 g6 g4 h6", "", ""},
		{drawback, closed, "a6 a3 f5 b3 b6 Rb1", "b6 a3 a6 b3 Rab8 Rb1", "", ""},
	} {
		told{c.refutation + " against " + c.better, c.fen, c.refutation, c.better, Score{Centipawns: 50}, slightlyWorse, c.motif, c.text}.check(t, c.read)
	}
}
