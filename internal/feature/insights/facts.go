package insights

import (
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
)

// factsVersion rises whenever facts are worked out in another way.
const factsVersion = 1

// facts are what only a game's text and its review can tell of one side. The JSON form is stored.
type facts struct {
	Speed    clock.Speed                 `json:"speed"`
	Phases   [len(phaseNames)]stretch    `json:"phases"`
	Times    [len(timeLeftNames)]stretch `json:"times"`
	Mistakes []mistake                   `json:"mistakes,omitempty"`
}

// stretch is some of a side's moves.
type stretch struct {
	Moves    int  `json:"n,omitempty"`
	Accuracy *int `json:"a,omitempty"`
}

type mistake struct {
	Motif review.Motif   `json:"motif"`
	Ply   int            `json:"ply"`
	Phase strategy.Phase `json:"phase"`
	// Hurried is set for one made with the least time left, and Warned for one that left a threat unanswered.
	Hurried bool `json:"hurried,omitempty"`
	Warned  bool `json:"warned,omitempty"`
}

var (
	phaseNames    = [...]string{strategy.Opening: "opening", strategy.Middlegame: "middlegame", strategy.Endgame: "ending"}
	timeLeftNames = [...]string{"plenty", "half", "quarter", "tenth"}
)

const noClock = -1

// timeLeft indexes timeLeftNames by the share that is left of the most that the side had.
func timeLeft(left, most time.Duration) (band int) {
	if most == 0 {
		return noClock
	}
	for _, parts := range []int64{2, 4, 10} {
		if int64(left)*parts < int64(most) {
			band++
		}
	}
	return band
}

// setting is where one of a side's moves was made.
type setting struct {
	phase    strategy.Phase
	timeLeft int
}

// settingsOf returns those of a side's moves, by their place in the main line.
func settingsOf(game *tree.Game, side term.Side) map[int]setting {
	settings, clocks := map[int]setting{}, map[int]time.Duration{}
	var phase strategy.Phase
	var most time.Duration
	nodes, index := game.MainLine(), 0
	for position := range game.Line().Steps() {
		if phase = phase.At(position); position.Turn() == side.Color() {
			settings[index] = setting{phase, noClock}
			if left, known := nodes[index].Clock(); known {
				clocks[index], most = left, max(most, left)
			}
		}
		index++
	}
	for index, left := range clocks {
		settings[index] = setting{settings[index].phase, timeLeft(left, most)}
	}
	return settings
}

// factsOf takes a nil review for a game that has none.
func factsOf(game *tree.Game, side term.Side, judged *review.Review) facts {
	f, settings := facts{Speed: clock.SpeedOf(game.Tag("TimeControl"))}, settingsOf(game, side)
	for _, at := range settings {
		if f.Phases[at.phase].Moves++; at.timeLeft != noClock {
			f.Times[at.timeLeft].Moves++
		}
	}
	if judged == nil {
		return f
	}
	for phase := range f.Phases {
		f.Phases[phase].Accuracy = review.AccuracyAmong(judged.Moves, side.Color(), func(i int) bool { return int(settings[i].phase) == phase })
	}
	for band := range f.Times {
		f.Times[band].Accuracy = review.AccuracyAmong(judged.Moves, side.Color(), func(i int) bool { return settings[i].timeLeft == band })
	}
	for i, move := range judged.Moves {
		if at, isOwn := settings[i]; isOwn && move.Mark.Serious() && move.Reason != nil {
			f.Mistakes = append(f.Mistakes, mistake{move.Reason.Motif, i + 1, at.phase, at.timeLeft == len(f.Times)-1, move.Reason.IgnoresThreat()})
		}
	}
	return f
}
