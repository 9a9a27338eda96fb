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
		c := n.say(claim.Answers, step)
		c.Reply, c.Move = n.following(step-1), n.following(step)
	}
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
	case f.IsCapture() && !n.isEasyToFollow(f.Step):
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
		n.device(f)
	}
}

// isEasyToFollow reports whether the moves before a plain capture show why it becomes possible.
func (n *narrator) isEasyToFollow(step int) bool {
	if step < lastToldStep {
		return n.line.Forces(step)
	}
	checks := step == lastToldStep && n.line.Checks(0) && n.line.Checks(2)
	return !n.line.TakesLastMover(step) && (checks || n.line.TradesUntil(step))
}

func (n *narrator) device(f tactic.Finding) {
	step, mover, targets := f.Step+1, n.line.Moves[f.Step].Landing(), f.Targets
	after, how := &n.line.At[step], claim.Variant("")
	if after.PieceAt(targets[0]).Kind() == rules.King {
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
		n.say(claim.Uncovers, step, f.Helper, targets[0])
		if len(targets) > 1 {
			n.say(claim.Attacks, step, mover, targets[1]).Variant = claim.Also
		}
	case tactic.Trap:
		n.say(claim.Trapped, step, targets[0], (after.Attackers(targets[0], after.Occupied()) &^ after.ByColor(after.Turn())).First())
	case tactic.MateThreat:
		c := n.say(claim.ThreatensMate, step, f.Helper)
		c.Square, c.Count, how = targets[0].String(), 1, claim.StoppingMate
	}
	n.cost(f, how)
}

func (n *narrator) capture(f tactic.Finding) {
	l, victim := n.line, f.Targets[0]
	only := f.Cost.IsOnly(l.At[f.Step].PieceAt(victim).Kind())
	switch {
	case f.Step > 0:
		n.movesTo(f.Step)
		if f.Device == tactic.PinnedCapture {
			n.say(claim.HeldByPin, f.Step-1, victim)
		} else if f.Device == tactic.FreeCapture && l.LostItsGuard(f.Step) {
			n.say(claim.GuardGone, f.Step, victim)
		}
		// A later capture that is part of an exchange does not look like a gain unless that is said.
		f.Traded = f.Traded || only && l.TakesLastMover(f.Step+1)
		only = only && !l.TakesLastMover(f.Step) && !f.Traded
	case f.Device == tactic.FreeCapture:
		n.sayMove(claim.Unprotected, 0, victim)
	case only && l.Outnumbered(0):
		n.sayMove(claim.Outnumbered, 0, victim)
	case only && l.TakesLastMover(1) && f.Cost.Steps > 2 && l.Victim(2) != rules.NoSquare:
		n.movesTo(2)
		n.cost(f, claim.InTheEnd)
	default:
		n.movesTo(0)
		if len(l.Recaptures()) > 0 && (only || !l.TakesLastMover(1) && !l.TakesBack()) {
			n.say(claim.NoRecapture, 1, l.Moves[0].To())
		}
	}
	if !only {
		n.cost(f, "")
	}
}

func (n *narrator) cost(f tactic.Finding, how claim.Variant) *claim.Claim {
	c := n.say(claim.Loses, f.Cost.Steps)
	c.Side, c.Variant, c.Cost = c.Side.Other(), how, &claim.Cost{Pawns: f.Cost.Pawns, WithMove: f.Cost.WithBlunder}
	if how == "" && f.Traded {
		c.Variant = claim.AfterTrades
	}
	if !f.Cost.Promoted {
		c.Cost.Lost, c.Cost.Got = kindsOf(f.Cost.Lost), kindsOf(f.Cost.Got)
	}
	return c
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
		c.Square, c.Count = f.Helper.String(), len(n.claims)-1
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
	n.say(claim.Mates, steps, end.Checkers().First(), king).Count = (steps-from)/2 + 1
	if f.Device == tactic.BackRankMate {
		c := n.say(claim.BackRank, steps, append([]rules.Square{king}, f.Targets...)...)
		if !slices.ContainsFunc(c.Pieces[1:], func(p claim.Piece) bool { return p.Kind != term.Pawn }) {
			c.Variant = claim.OnlyPawns
		}
	}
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
