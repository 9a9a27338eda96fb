package review

import (
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// arrows shows the first move of the line, and the move and the attacks that the sentence is about.
func (x explanation) arrows() []Arrow {
	arrows := []Arrow{}
	if x.steps == 0 {
		return arrows
	}
	move := func(step int) {
		m := x.line.Moves[step]
		arrows = append(arrows, Arrow{From: m.From().String(), To: m.Landing().String(), Step: step})
	}
	move(0)
	f := x.finding
	if f == nil {
		return arrows
	}
	if f.Step > 0 {
		move(f.Step)
	}
	attack := func(from rules.Square, targets ...rules.Square) {
		for _, target := range targets {
			arrows = append(arrows, Arrow{From: from.String(), To: target.String(), Dotted: true, Step: f.Step})
		}
	}
	landing, after := x.line.Moves[f.Step].Landing(), &x.line.At[f.Step+1]
	switch f.Device {
	case tactic.Fork:
		attack(landing, f.Targets...)
	case tactic.Skewer:
		attack(landing, f.Targets[1])
	case tactic.Pin, tactic.PinnedGuard:
		attack(f.Helper, f.Targets[1])
		attack(landing, f.Targets[2:]...)
	case tactic.PinAttack:
		attack(f.Helper, f.Targets[1])
		attack(landing, f.Targets[0])
	case tactic.Discovery, tactic.MateThreat:
		attack(f.Helper, f.Targets[0])
		attack(landing, f.Targets[1:]...)
	case tactic.Trap:
		for hunter := range (after.Attackers(f.Targets[0], after.Occupied()) &^ after.ByColor(after.Turn())).Squares() {
			attack(hunter, f.Targets[0])
		}
	case tactic.Mate, tactic.BackRankMate:
		for checker := range after.Checkers().Squares() {
			attack(checker, after.King(after.Turn()))
		}
	}
	return arrows
}
