package play

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// someScale keeps the tests apart from the measured ratings of the levels.
func someScale(level int) int { return map[int]int{1: 900, 2: 1400, 3: 2000, 4: 2300, 5: 2400}[level] }

func resultAt(level int, outcome view.Outcome) result {
	return result{view.Opponent{Level: level}, outcome}
}

// afterMatches adds the games of somebody who always takes the offer, and wins as often as Elo says.
func afterMatches(r record, strength float64, games int, random *rand.Rand) record {
	r = slices.Clone(r)
	for range games {
		played := result{view.Opponent{Rating: r.estimate(someScale).Match}, view.Loss}
		if random.Float64() < 1/(1+math.Pow(10, (float64(played.opponent.Rating)-strength)/400)) {
			played.outcome = view.Win
		}
		r = append(r, played)
	}
	return r
}

// Ten games, even against equals, leave a standard error of 110, so not everybody can be within 200.
func TestTheEstimateFindsAPlayersStrength(t *testing.T) {
	const players = 200
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		strength float64
		before   record
		games    int
		percent  int
	}{
		{300, nil, 10, 70}, {900, nil, 10, 70}, {1500, nil, 10, 70}, {2100, nil, 10, 70},
		{300, record{resultAt(3, view.Loss)}, 10, 70}, {2100, record{resultAt(6, view.Loss)}, 10, 70},
		{1500, nil, 20, 85}, {2100, record{resultAt(3, view.Win)}, 10, 70},
		// A first game that misleads: one given up at once, and one won with hints.
		{1500, record{{view.Opponent{Rating: 600}, view.Loss}}, 20, 70}, {300, record{resultAt(3, view.Win)}, 20, 70},
	} {
		var misses []float64
		for range players {
			misses = append(misses, math.Abs(float64(afterMatches(c.before, c.strength, c.games, random).estimate(someScale).Rating)-c.strength))
		}
		slices.Sort(misses)
		within, _ := slices.BinarySearch(misses, 201)
		t.Logf("%v after %v and %d games: %d%% within 200, median miss %v", c.strength, c.before, c.games, 100*within/players, misses[players/2])
		if 100*within < c.percent*players {
			t.Errorf("fewer than %d%% are within 200", c.percent)
		}
	}
}

func TestABeginnersFirstLossLeadsToAGentleOpponent(t *testing.T) {
	for against, most := range map[view.Opponent]int{{Level: 6}: 600, {Level: 3}: 600, {Level: 1}: 500, {Rating: 600}: 400, {Rating: 200}: 200} {
		if got := (record{{against, view.Loss}}).estimate(someScale); got.Match > most || got.Match < minRating || !got.Provisional {
			t.Errorf("after a loss to %+v: %+v", against, got)
		}
	}
}

func TestTheEstimateSettlesAndStillFollowsALearner(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	settled := afterMatches(nil, 700, 60, random)
	before, after := settled.estimate(someScale), afterMatches(settled, 1200, 40, random).estimate(someScale)
	if before.Provisional || before.Rating > 900 || after.Rating < 1000 {
		t.Errorf("from %+v to %+v", before, after)
	}
	if top := slices.Repeat(record{resultAt(6, view.Win)}, 200).estimate(someScale); top.Match != maxRating {
		t.Errorf("after beating the top level: %+v", top)
	}
}

func TestMatchMyStrengthFollowsTheEstimateFromGameToGame(t *testing.T) {
	withTable(t, func(f *fixture) {
		estimate := func() Estimate { return f.State().Snapshot.Record.Estimate }
		matched := humanLike(0)
		matched.Match = true
		f.equal(f.ok(f.NewGame(matched, false)).Black.Name.String(), "Human-like 600")
		f.playOut(scholarsMate)
		raised := estimate()
		f.equal([]any{raised.Match > 600, raised.Games, f.now().Options.Rating}, []any{true, 1, 600})

		f.relaunch()
		f.equal(estimate(), raised)
		f.equal(f.ok(f.PlayAgain(false, false)).Options.Rating, raised.Match)
		f.playOut("e4 e5")
		f.ok(f.NewGame(f.State().Snapshot.ComputerOptions, true))
		f.playOut(foolsMate)
		f.equal([]any{estimate().Match < raised.Match, estimate().Games}, []any{true, 2})

		// A game that was left keeps its opponent, and the next one is matched again.
		f.equal(f.ok(f.ResumeLeft(2, false)).Options.Rating, raised.Match)
		f.equal(f.ok(f.PlayAgain(false, true)).Options.Rating, estimate().Match)

		matched.HumanLike = false
		game := f.ok(f.ChangeOptions(matched, false))
		f.equal([]any{game.Black.Name.String(), game.Options.Match}, []any{"Level 3", false})
	})
}
