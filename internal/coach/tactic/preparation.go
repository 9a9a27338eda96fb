package tactic

import "github.com/tabiya-chess/tabiya/rules"

// Ploy is a way in which a move makes the next one work.
type Ploy int

// The ploys. The comments say what the squares of a [Preparation] hold.
const (
	NoPloy         Ploy = iota
	CapturingGuard      // the guard that is taken, and what it guards
	Deflection          // the guard that is drawn away, and what it guards
	Interference        // the guard whose way is blocked, and what it guards
	Attraction          // the piece that is drawn, and where to
	InBetween           // the piece that could take back at once, and the one that it takes later
)

// Preparation is a ploy at a step. Its squares are those before that step.
type Preparation struct {
	Ploy          Ploy
	Step          int
	Piece, Square rules.Square
}

// lastPreparedStep is the furthest that a ploy is looked for.
const lastPreparedStep = 4

// WithPloy adds the ploy behind a finding. Where the finding is no more than a capture, a ploy
// anywhere on the way to the gain becomes its point.
func (l *Line) WithPloy(f Finding) Finding {
	f.Preparation = l.preparation(f.Step)
	isPlain := f.IsCapture() && !l.Hangs(f) || f.Incidental
	for step := 2; isPlain && f.Preparation.Ploy == NoPloy && step < f.Cost.Steps; step += 2 {
		if found := l.preparation(step); found.Ploy != NoPloy {
			return Finding{Device: Prepared, Step: step, Cost: f.Cost, Preparation: found, Traded: f.Traded, payoff: f.payoff}
		}
	}
	return f
}

// PloyBefore returns the ploy, if any, by which the winner's previous move made a step work.
func (l *Line) PloyBefore(step int) Ploy { return l.preparation(step).Ploy }

// preparation returns what the winner's previous move did for a step, if it was one of the ploys.
func (l *Line) preparation(step int) Preparation {
	if step > lastPreparedStep {
		return Preparation{}
	}
	return l.ploy(step)
}

func (l *Line) ploy(step int) Preparation {
	if step < 2 || step >= len(l.Moves) {
		return Preparation{}
	}
	for _, ploy := range []func(int) (Ploy, rules.Square, rules.Square){l.attraction, l.deflection, l.capturingGuard, l.inBetween, l.interference} {
		if found, piece, square := ploy(step); found != NoPloy {
			return Preparation{found, step - 2, piece, square}
		}
	}
	return Preparation{}
}

func ployIf(holds bool, ploy Ploy) Ploy {
	if holds {
		return ploy
	}
	return NoPloy
}

// Sees reports whether the piece on one square attacks or guards another.
func Sees(p *rules.Position, from, to rules.Square) bool {
	return p.PieceAt(from) != rules.NoPiece && rules.Attacks(p.PieceAt(from), from, p.Occupied()).Has(to)
}

// standsStill reports whether a step takes a piece that was on its square a move earlier.
func (l *Line) standsStill(step int) bool {
	victim := l.Victim(step)
	return victim == l.Moves[step].To() && l.Follow(victim, step-2, step) == victim && l.At[step-2].ByColor(l.loser).Has(victim)
}

// takesLoose reports whether a step takes a piece that has stood still and has no guard left.
func (l *Line) takesLoose(step int) bool {
	return l.standsStill(step) && guards(&l.At[step], l.Victim(step), l.Moves[step].From()) == 0
}

func (l *Line) attraction(step int) (Ploy, rules.Square, rules.Square) {
	bait, drawn := l.Moves[step-1].To(), l.Mover(step-1)
	holds := l.TakesLastMover(step-1) && drawn >= rules.Rook && Sees(&l.At[step+1], l.Moves[step].Landing(), bait) &&
		(drawn == rules.King || l.Victim(step+2) == bait)
	return ployIf(holds, Attraction), l.Moves[step-1].From(), bait
}

func (l *Line) deflection(step int) (Ploy, rules.Square, rules.Square) {
	first, reply, target := l.Moves[step-2], l.Moves[step-1], l.Moves[step].To()
	gains := l.standsStill(step) && valueAt(&l.At[step], target) <= values[l.Mover(step)] || l.Moves[step].Promotion() != rules.NoKind
	forced := l.TakesLastMover(step-1) || l.Checks(step-2)
	offered := values[l.At[step-2].Captured(first)] < values[l.Mover(step-2)]
	holds := gains && forced && offered && target != first.To() && target != reply.To() &&
		Sees(&l.At[step-1], reply.From(), target) && !Sees(&l.At[step], reply.Landing(), target)
	return ployIf(holds, Deflection), reply.From(), target
}

func (l *Line) capturingGuard(step int) (Ploy, rules.Square, rules.Square) {
	guard, target := l.Victim(step-2), l.Moves[step].To()
	holds := guard != rules.NoSquare && l.takesLoose(step) && Sees(&l.At[step-2], guard, target) && guard != l.Moves[step].From() &&
		valueAt(&l.At[step], target) <= values[l.Mover(step)] && !l.Checks(step-2) && !l.At[step-2].InCheck()
	return ployIf(holds, CapturingGuard), guard, target
}

func (l *Line) inBetween(step int) (Ploy, rules.Square, rules.Square) {
	m, earlier := l.Moves[step], &l.At[step-2]
	justTook := step == 2 && l.blunderTook != rules.NoKind && l.blunder.To() == m.To()
	holds := justTook && l.standsStill(step) && earlier.IsLegal(m) && !Sees(&l.At[step-1], l.Moves[step-1].From(), m.To()) &&
		(l.OnlyMove == nil || l.OnlyMove(step))
	return ployIf(holds, InBetween), m.From(), m.To()
}

func (l *Line) interference(step int) (Ploy, rules.Square, rules.Square) {
	target := l.Moves[step].To()
	if !l.takesLoose(step) {
		return NoPloy, 0, 0
	}
	for guard := range guards(&l.At[step-2], target, rules.NoSquare).Squares() {
		way := rules.Between(guard, target)
		if l.Follow(guard, step-2, step) == guard && (way.Has(l.Moves[step-2].Landing()) || way.Has(l.Moves[step-1].Landing())) {
			return Interference, guard, target
		}
	}
	return NoPloy, 0, 0
}
