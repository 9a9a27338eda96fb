package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// lastToldStep is the furthest that a line is followed move by move.
const lastToldStep = 4

// narrator chooses the claims that tell a line of play.
type narrator struct {
	line   *tactic.Line
	claims []claim.Claim
}

// account returns what has been said, with some steps of the line.
func (n *narrator) account(steps int) claim.Account {
	return claim.NewAccount(line.From(n.line.At[0], n.line.Moves...).Upto(steps).UCI(), n.claims...)
}

// say adds a claim for the side that starts the line, about pieces on the board after some steps.
// The result can be filled in until the next claim is added.
func (n *narrator) say(kind claim.Kind, step int, pieces ...rules.Square) *claim.Claim {
	n.claims = append(n.claims, claim.Claim{
		Kind: kind, Step: step, Side: term.SideOf(n.line.At[0].Turn()), Pieces: claim.PiecesOn(&n.line.At[step], pieces...),
	})
	return &n.claims[len(n.claims)-1]
}

// sayMove adds a claim about a step's move.
func (n *narrator) sayMove(kind claim.Kind, step int, pieces ...rules.Square) *claim.Claim {
	c := n.say(kind, step, pieces...)
	c.Move = claim.NewMove(&n.line.At[step], n.line.Moves[step])
	return c
}

// following describes a move that is told right after the one before it.
func (n *narrator) following(step int) *claim.Move {
	l := n.line
	move := claim.NewMove(&l.At[step], l.Moves[step])
	switch {
	case move.Action != claim.Takes || !l.TakesLastMover(step):
	case l.Victim(step-1) == rules.NoSquare:
		move.Action = claim.TakesIt
	case !l.TakesLastMover(step-1) || l.Victim(step-2) == rules.NoSquare:
		move.Action = claim.TakesBack
	}
	// Once a piece of a kind has been told, another one needs its square.
	for earlier := step - 2; earlier >= 0; earlier -= 2 {
		move.Twin = move.Twin || l.Mover(earlier) == l.Mover(step) && l.Follow(l.Moves[earlier].From(), earlier, step) != l.Moves[step].From()
	}
	return move
}

// movesTo tells the winner's moves up to and including a step.
func (n *narrator) movesTo(step int) {
	switch {
	case step == 0:
		n.sayMove(claim.Plays, 0)
	case step > 2 && n.line.TradesUntil(step):
		n.movesTo(0)
		c := n.sayMove(claim.Plays, step)
		c.Variant, c.Square = claim.AfterTrades, n.line.Moves[0].To().String()
	case step > lastToldStep:
		n.moveAndAttack(0)
		c := n.sayMove(claim.Plays, step)
		c.Variant, c.Count = claim.Later, step/2
	default:
		n.moveAndAttack(step - 2)
		n.answer(step)
	}
}

// everyMoveTo is like movesTo, but leaves out no move of a long line.
func (n *narrator) everyMoveTo(step int) {
	if step <= lastToldStep {
		n.movesTo(step)
		return
	}
	n.everyMoveTo(step - 2)
	n.answer(step)
}

// answer tells a step and the reply before it.
func (n *narrator) answer(step int) {
	c := n.say(claim.Answers, step)
	c.Reply, c.Move = n.following(step-1), n.following(step)
}

// omitCheck leaves the check of the move just told to the claim that follows.
func (n *narrator) omitCheck() { n.claims[len(n.claims)-1].Move.Check = false }

func (n *narrator) moveAndAttack(step int) {
	n.movesTo(step)
	n.attack(step)
}

// attack says what a quiet step attacks, if anything.
func (n *narrator) attack(step int) {
	if threatened := n.line.Threatened(step); len(threatened) > 0 && !n.line.Checks(step) && n.line.Victim(step) == rules.NoSquare {
		n.say(claim.Attacks, step+1, n.line.Moves[step].Landing(), threatened[0])
	}
}

func (n *narrator) finding(f tactic.Finding) {
	switch {
	case f.Device == tactic.Mate || f.Device == tactic.BackRankMate:
		n.mate(f, 0)
	case f.Device == tactic.Promotion:
		n.promotion(f)
	case f.IsCapture() && !n.isEasyToFollow(f.Step) && f.Preparation.Ploy == tactic.NoPloy:
		// Telling the moves in between would not make the reason clearer.
		n.moveAndAttack(0)
		c, victim := n.cost(f, claim.Within), f.Targets[0]
		c.Count = (f.Cost.Steps + 1) / 2
		if f.Cost.IsOnly(n.line.At[0].PieceAt(victim).Kind()) && n.line.Follow(victim, 0, f.Step) == victim {
			c.Square = victim.String()
		}
	case f.IsCapture() || f.Device == tactic.PinnedCapture:
		n.capture(f)
	default:
		n.movesTo(f.Step)
		how := n.device(f)
		n.preparation(f.Preparation)
		n.cost(f, how)
	}
}

// isEasyToFollow reports whether the moves before a plain capture show why it becomes possible.
func (n *narrator) isEasyToFollow(step int) bool {
	return step <= lastToldStep && n.line.Forces(step) && (step < lastToldStep || !n.line.TakesLastMover(step))
}

// device tells what the move just told sets up, and returns how that leads to a loss.
func (n *narrator) device(f tactic.Finding) (how claim.Variant) {
	step, mover, targets := f.Step+1, n.line.Moves[f.Step].Landing(), f.Targets
	after := &n.line.At[step]
	if len(targets) > 0 && after.PieceAt(targets[0]).Kind() == rules.King {
		n.omitCheck()
	}
	switch f.Device {
	case tactic.Fork:
		n.say(claim.Forks, step, mover, targets[0], targets[1])
		if f.OtherPieceLost {
			how = claim.Escaping
		}
	case tactic.Pin:
		n.say(claim.Pins, step, mover, targets[0], targets[1])
	case tactic.PinAttack:
		n.say(claim.AttacksPinned, step, f.Helper, targets[0], targets[1], mover)
	case tactic.PinnedGuard:
		if len(targets) > 2 {
			n.say(claim.Forks, step, mover, targets[2], targets[3])
		}
		n.say(claim.PinnedGuard, step, f.Helper, targets[0], targets[1], mover)
		if f.Cost.Steps > f.Step+lastToldStep {
			how = claim.InTheEnd
		}
	case tactic.Skewer:
		n.say(claim.Skewers, step, mover, targets[0], targets[1])
	case tactic.Discovery:
		if after.Checkers().Count() > 1 && after.Checkers().Has(mover) {
			n.say(claim.DoubleCheck, step, f.Helper, mover, after.King(after.Turn()))
		} else {
			n.say(claim.Uncovers, step, f.Helper, targets[0])
		}
		if len(targets) > 1 {
			n.say(claim.Attacks, step, mover, targets[1]).Variant = claim.Also
		}
	case tactic.Trap:
		n.say(claim.Trapped, step, targets[0], (after.Attackers(targets[0], after.Occupied()) &^ after.ByColor(after.Turn())).First())
	case tactic.MateThreat:
		c := n.say(claim.ThreatensMate, step, f.Helper)
		c.Square, c.Count, how = targets[0].String(), f.Moves, claim.StoppingMate
	}
	return how
}

func (n *narrator) preparation(p tactic.Preparation) {
	switch p.Ploy {
	case tactic.CapturingGuard:
		n.say(claim.GuardTaken, p.Step, p.Piece, p.Square)
	case tactic.Deflection:
		c := n.say(claim.GuardDrawn, p.Step+1, p.Piece)
		if c.Square = p.Square.String(); n.line.TakesLastMover(p.Step+1) && n.line.Victim(p.Step) != rules.NoSquare {
			c.Variant = claim.Overloaded
		}
	case tactic.Interference:
		n.say(claim.GuardBlocked, p.Step, p.Piece, p.Square)
	case tactic.Attraction:
		n.say(claim.Lured, p.Step+2, p.Square)
	case tactic.InBetween:
		n.say(claim.InBetween, p.Step, p.Square)
	}
}

func (n *narrator) capture(f tactic.Finding) {
	l, victim := n.line, f.Targets[0]
	only := f.Cost.IsOnly(l.At[f.Step].PieceAt(victim).Kind())
	switch {
	case f.Step > 0:
		n.movesTo(f.Step)
		if ploy := f.Preparation; f.Device == tactic.PinnedCapture {
			n.say(claim.HeldByPin, f.Step-1, victim)
		} else if ploy.Ploy != tactic.NoPloy {
			n.preparation(ploy)
		} else if f.Device == tactic.FreeCapture && l.LostItsGuard(f.Step) {
			n.say(claim.GuardGone, f.Step, victim)
		}
		// A later capture that is part of an exchange does not look like a gain unless that is said.
		f.Traded = f.Traded || only && l.TakesLastMover(f.Step+1)
		only = only && !l.TakesLastMover(f.Step) && !f.Traded
	case f.Device == tactic.FreeCapture:
		n.sayMove(claim.Unprotected, 0, victim)
	case only && l.Outnumbered(0) && !l.TakesGreater(0):
		n.sayMove(claim.Outnumbered, 0, victim)
	case only && l.TakesLastMover(1) && f.Cost.Steps > 2 && l.Victim(2) != rules.NoSquare:
		n.movesTo(2)
		n.cost(f, claim.InTheEnd)
	default:
		n.movesTo(0)
		if only && l.TakesGreater(0) {
			// Taking back would not make up for the piece.
			only = false
		} else if len(l.Recaptures()) > 0 && (only || !l.TakesLastMover(1) && !l.TakesBack()) {
			n.say(claim.NoRecapture, 1, l.Moves[0].To())
		}
	}
	if !only {
		n.cost(f, "")
	}
}

// cost says what the line loses. It is a plain loss only if no defence keeps the piece.
func (n *narrator) cost(f tactic.Finding, how claim.Variant) *claim.Claim {
	switch isPlain := how == "" || how == claim.InTheEnd || how == claim.Escaping; {
	case isPlain && !n.line.IsForced(f.Cost, f.Step):
		how = claim.BestDefence
		n.choice(f)
	// A loss that comes well after the moves told may not be forced, even if a piece of its kind has been traded.
	case isPlain && f.Step > 0 && (!n.line.IsForced(f.Cost, 0) || f.Cost.Steps > f.Step+plainSteps):
		how = claim.InThatLine
	}
	c := n.say(claim.Loses, f.Step+1)
	c.Side, c.Variant, c.Cost = c.Side.Other(), how, costOf(f.Cost)
	if how == "" && f.Traded {
		c.Variant = claim.AfterTrades
	}
	return c
}

// choice names two pieces of which one is lost, if a finding attacks such.
func (n *narrator) choice(f tactic.Finding) {
	after := &n.line.At[f.Step+1]
	if f.IsGeometric() && len(f.Targets) > 1 {
		a, b := f.Targets[len(f.Targets)-2], f.Targets[len(f.Targets)-1]
		if both := a.Bitboard() | b.Bitboard(); both&after.ByKind(rules.King) == 0 && tactic.Doomed(after, both) {
			n.say(claim.CannotKeep, f.Step+1, a, b).Side = term.SideOf(after.Turn())
		}
	}
}

func costOf(cost tactic.Cost) *claim.Cost {
	if cost.Promoted {
		return &claim.Cost{Pawns: cost.Pawns, WithMove: cost.WithBlunder}
	}
	return &claim.Cost{Lost: kindsOf(cost.Lost), Got: kindsOf(cost.Got), Pawns: cost.Pawns, WithMove: cost.WithBlunder}
}

func kindsOf(kinds []rules.Kind) (spelled []term.Kind) {
	for _, kind := range kinds {
		spelled = append(spelled, term.KindOf(kind))
	}
	return spelled
}

func (n *narrator) promotion(f tactic.Finding) {
	if n.line.Moves[0].From() != f.Helper || f.Step == 0 {
		n.movesTo(0)
	}
	if f.Step > 0 {
		c := n.sayMove(claim.Promotes, f.Step)
		if c.Square = f.Helper.String(); n.line.Moves[0].From() != f.Helper {
			c.Variant = claim.Later
		}
		n.preparation(f.Preparation)
	}
	if !f.Cost.Promoted {
		n.cost(f, claim.StoppingPawn)
	}
}

// mate tells of the mate that ends the line, from a step on.
func (n *narrator) mate(f tactic.Finding, from int) {
	steps := f.Step + 1
	end := &n.line.At[steps]
	king := end.King(end.Turn())
	n.movesTo(from)
	if from == f.Step {
		n.omitCheck()
	}
	n.say(claim.Mates, steps, end.Checkers().First(), king).Count = max(0, f.Moves-from/2)
	if f.Device == tactic.BackRankMate {
		c := n.say(claim.BackRank, steps, append([]rules.Square{king}, f.Targets...)...)
		if !slices.ContainsFunc(c.Pieces[1:], func(p claim.Piece) bool { return p.Kind != term.Pawn }) {
			c.Variant = claim.OnlyPawns
		}
	}
}

func (n *narrator) perpetual() {
	n.movesTo(0)
	n.say(claim.Perpetual, 1, n.line.At[1].King(n.line.At[1].Turn()))
}

// stalemate tells the moves of a line that ends in one.
func (n *narrator) stalemate() {
	steps := len(n.line.Moves)
	if steps > 0 {
		n.movesTo((steps - 1) &^ 1)
	}
	end := &n.line.At[steps]
	c := n.say(claim.Stalemated, steps, end.King(end.Turn()))
	if c.Side = term.SideOf(end.Turn()); steps > 0 && steps%2 == 0 {
		c.Reply = n.following(steps - 1)
		c.Variant = claim.Later
	}
}

// bestReply tells the first move without making it sound like a gain.
func (n *narrator) bestReply() {
	c := n.sayMove(claim.BestReply, 0)
	if n.line.TakesBack() && c.Move.Action == claim.Takes {
		c.Move.Action = claim.TakesBack
	} else if n.line.StartsTrade() {
		c.Variant = claim.Trade
	}
	n.attack(0)
}
