package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// speaker puts a line of play into words. This file has the sentences about tactics, outcomes.go the
// others, and phrases.go names the pieces, moves and amounts in them.
type speaker struct {
	line     *tactic.Line
	mover    rules.Color // the side that went wrong
	missed   bool        // the line is one that the mover could have played
	listener string      // the side that is called "you", if any
}

// comment is the note on a marked move in PGN.
func comment(move Move) string {
	text := capital(string(move.Mark)) + ". "
	if move.Reason != nil {
		text += move.Reason.Text + " "
	}
	return text + "Better was " + move.BestSAN + "."
}

func (s speaker) finding(f tactic.Finding) string {
	var opening string
	if s.missed {
		opening = s.name(s.mover) + " missed a chance."
	}
	switch f.Device {
	case tactic.Mate, tactic.BackRankMate:
		return sentences(opening, s.mate(f))
	case tactic.Promotion:
		return sentences(opening, s.promotion(f))
	}
	if f.IsCapture() && !s.isEasyToFollow(f.Step) {
		return sentences(opening, s.distantCapture(f))
	}
	return sentences(opening, s.leadUp(f.Step)+s.device(f))
}

// isEasyToFollow reports whether the moves before a plain capture show why it becomes possible.
func (s speaker) isEasyToFollow(step int) bool {
	if step < lastToldStep {
		return s.line.Forces(step)
	}
	checks := step == lastToldStep && s.line.Checks(0) && s.line.Checks(2)
	return !s.line.TakesLastMover(step) && (checks || s.line.TradesUntil(step))
}

// distantCapture leaves out the moves in between, where telling them would not make the reason clearer.
func (s speaker) distantCapture(f tactic.Finding) string {
	start, victim, lost := &s.line.At[0], f.Targets[0], spoils(f.Toll)
	if f.Toll.IsOnly(start.PieceAt(victim).Kind()) && s.line.Follow(victim, 0, f.Step) == victim {
		lost = s.piece(start, victim)
		if !s.missed && !s.isListener(s.mover) {
			lost = strings.Replace(lost, s.owner(s.mover), "the", 1)
		}
	}
	return fmt.Sprintf("%s%s. Within %s moves, %s %s.", s.play(0), s.effect(0), number((f.Toll.Steps+1)/2), s.losing(), lost)
}

// lastToldStep is the furthest that a sentence follows a line move by move.
const lastToldStep = 4

// leadUp tells the moves before a step, and leaves a sentence open for it.
func (s speaker) leadUp(step int) string {
	switch {
	case step == 0:
		return ""
	case step > 2 && s.line.TradesUntil(step):
		return s.play(0) + s.effect(0) + ". After the trades on " + s.line.Moves[0].To().String() + ", "
	case step > lastToldStep:
		return s.play(0) + s.effect(0) + ". " + number(step/2) + " moves later, "
	}
	previous := step - 2
	return s.leadUp(previous) + s.play(previous) + s.effect(previous) +
		". If " + s.actor(previous+1) + choose(previous > 0, " then ", " ") + s.action(previous+1) + ", "
}

// effect says what a step checks or attacks, if anything.
func (s speaker) effect(step int) string {
	if threatened := s.line.Threatened(step); len(threatened) > 0 && !s.line.Checks(step) && s.line.Victim(step) == rules.NoSquare {
		return " and attack " + s.piece(&s.line.At[step+1], threatened[0])
	}
	return s.withCheck(step)
}

func (s speaker) device(f tactic.Finding) string {
	after, play := &s.line.At[f.Step+1], s.play(f.Step)
	target := func(i int) string { return s.piece(after, f.Targets[i]) }
	switch f.Device {
	case tactic.Fork:
		return fmt.Sprintf("%s and attack %s at once%s", play, s.pair(after, f.Targets[0], f.Targets[1]),
			choose(f.Ransomed, ". Getting out of that "+s.cost(f), s.soToll(f)))
	case tactic.Pin:
		return fmt.Sprintf("%s and pin %s, which %s stuck in front of %s. %s", play, target(0),
			choose(s.missed, "would be", "is then"), target(1), s.toll(f))
	case tactic.PinAttack:
		return fmt.Sprintf("%s and attack %s, which %s pinned in front of %s. %s", play, target(0), s.is(), target(1), s.toll(f))
	case tactic.PinnedGuard:
		if len(f.Targets) > 2 {
			play += " and attack " + s.pair(after, f.Targets[2], f.Targets[3]) + " at once"
		}
		toll := choose(s.missed, ". "+s.toll(f), s.soToll(f))
		if f.Toll.Steps > f.Step+lastToldStep {
			toll = ". " + s.finalToll(f)
		}
		return fmt.Sprintf("%s. %s %s pinned to %s and %s take the %s%s", play, target(0), s.is(), target(1),
			choose(s.missed, "could not", "cannot"), s.arriving(f.Step), toll)
	case tactic.Skewer:
		front := after.PieceAt(f.Targets[0]).Kind()
		return fmt.Sprintf("%s and %s %s. %s away, %s behind it %s be taken.%s", play,
			choose(front == rules.King, "check", "attack"), target(0),
			fmt.Sprintf(choose(s.missed, "Once the %s moved", "When the %s moves"), front), target(1), s.can(), s.tollBeyond(f, f.Step+2))
	case tactic.Discovery:
		return s.discovery(f)
	case tactic.Trap:
		return fmt.Sprintf("%s. Then %s %s trapped, with no safe square to go to. %s", play, target(0),
			choose(s.missed, "would be", "is"), s.toll(f))
	case tactic.MateThreat:
		return fmt.Sprintf("%s and threaten checkmate on %s. Stopping it %s", play, f.Targets[0], s.cost(f))
	}
	return s.capture(f)
}

func (s speaker) capture(f tactic.Finding) string {
	before, toll := &s.line.At[f.Step], s.tollBeyond(f, f.Step)
	victim := s.piece(before, f.Targets[0])
	switch {
	case f.Device == tactic.PinnedCapture:
		return fmt.Sprintf("%s, which a pin to %s king has kept from running away.%s", s.play(f.Step), s.owner(before.Turn().Other()), toll)
	case f.Device == tactic.FreeCapture && (f.Step == 0 || s.line.LostItsGuard(f.Step)):
		return fmt.Sprintf("nothing %s %s, so %s %s take it.%s",
			choose(s.missed, choose(f.Step == 0, "protected", "would protect"), "protects"), victim, s.actor(f.Step), s.can(), toll)
	case f.Step == 0 && toll == "" && s.line.Outnumbered(0):
		return fmt.Sprintf("%s %s more attackers than defenders, so %s %s take it.", victim, choose(s.missed, "had", "has"), s.actor(0), s.can())
	case f.Step == 0 && toll == "" && s.line.TakesLastMover(1) && f.Toll.Steps > 2 && s.line.Victim(2) != rules.NoSquare:
		return s.leadUp(2) + s.play(2) + ". " + s.finalToll(f)
	case f.Step == 0 && len(s.line.Recaptures()) > 0 && (toll == "" || !s.line.TakesLastMover(1) && !s.line.TakesBack()):
		return s.play(0) + ", and taking back " + choose(s.missed, "would", "does") + " not help." + toll
	}
	return s.play(f.Step) + "." + toll
}

func (s speaker) discovery(f tactic.Finding) string {
	after := &s.line.At[f.Step+1]
	helper := fmt.Sprintf("the %s on %s", after.PieceAt(f.Helper).Kind(), f.Helper)
	if after.PieceAt(f.Targets[0]).Kind() != rules.King {
		return fmt.Sprintf("%s%s, which clears the way for %s to take %s.%s", s.play(f.Step), s.withCheck(f.Step),
			helper, s.piece(after, f.Targets[0]), s.tollBeyond(f, f.Step+2))
	}
	text := s.play(f.Step) + " and uncover a check from " + helper
	if len(f.Targets) > 1 {
		text += fmt.Sprintf(". The %s %s %s", s.arriving(f.Step), choose(s.missed, "would also attack", "also attacks"), s.piece(after, f.Targets[1]))
	}
	return text + s.soToll(f)
}

func (s speaker) promotion(f tactic.Finding) string {
	last := s.line.Moves[f.Step]
	pawn := s.piece(&s.line.At[0], f.Helper)
	text := fmt.Sprintf("%s %s reach %s and become a %s.", pawn, s.can(), last.To(), last.Promotion())
	if s.line.Moves[0].From() != f.Helper {
		text = s.play(0) + s.withCheck(0) + ". " + choose(f.Step == 2, "then ", "after that, ") + text
	}
	if !f.Toll.Promoted {
		text += " Getting rid of it " + s.cost(f)
	}
	return text
}

func (s speaker) mate(f tactic.Finding) string {
	end := &s.line.At[f.Step+1]
	text := s.mateFrom(0)
	if f.Device == tactic.BackRankMate {
		onlyPawns := !slices.ContainsFunc(f.Targets, func(at rules.Square) bool { return end.PieceAt(at).Kind() != rules.Pawn })
		text += fmt.Sprintf(" %s king %s stuck on the back rank, behind its own %s.", s.owner(end.Turn()),
			choose(f.Step > 0, choose(s.missed, "would end up", "ends up"), s.is()), choose(onlyPawns, "pawns", "pieces"))
	}
	return text
}

// mateFrom tells of the mate that ends the line, from a step on.
func (s speaker) mateFrom(step int) string {
	if moves := (len(s.line.Moves)-step)/2 + 1; moves > 1 {
		return fmt.Sprintf("%s%s and force checkmate in %s moves.", s.play(step), s.withCheck(step), number(moves))
	}
	return s.play(step) + " and give checkmate."
}

func (s speaker) mateAfterRecapture() string { return sentences(s.leadUp(2) + s.mateFrom(2)) }
