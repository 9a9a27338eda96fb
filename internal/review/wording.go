package review

import (
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/review/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// speaker puts a line of play into words. Every sentence of a review is in this file, and
// phrases.go names the pieces, moves and amounts in them.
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
	return sentences(opening, s.leadUp(f.Step)+s.device(f))
}

// leadUp tells the moves before a step, and leaves a sentence open for it.
func (s speaker) leadUp(step int) string {
	if step == 0 {
		return ""
	}
	first := s.play(0) + s.firstEffect()
	if step > 2 {
		return first + ". " + number(step/2) + " moves later, "
	}
	reply := s.action(1, "s")
	if s.takenBack(0) {
		reply = "takes " + choose(s.line.Victim(0) == rules.NoSquare, "it", "back")
	}
	return first + ". If " + s.actor(1) + " " + reply + ", "
}

// firstEffect says what a line's first move checks or attacks, if anything.
func (s speaker) firstEffect() string {
	if threatened := s.line.Threatened(0); len(threatened) > 0 && !s.line.Checks(0) && s.line.Victim(0) == rules.NoSquare {
		return " and attack " + s.piece(&s.line.At[1], threatened[0])
	}
	return s.withCheck(0)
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
		return fmt.Sprintf("%s. %s %s pinned to %s and %s take the %s%s", play, target(0), s.is(), target(1),
			choose(s.missed, "could not", "cannot"), s.arriving(f.Step), choose(s.missed, ". "+s.toll(f), s.soToll(f)))
	case tactic.Skewer:
		front := after.PieceAt(f.Targets[0]).Kind()
		return fmt.Sprintf("%s and %s %s. When the %s moves away, %s behind it %s be taken.%s", play,
			choose(front == rules.King, "check", "attack"), target(0), front, target(1), s.can(), s.tollBeyond(f, f.Step+2))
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
	case f.Step == 2 && s.takenBack(1):
		return fmt.Sprintf("%s %s take the %s.%s", s.actor(2), s.can(), before.PieceAt(f.Targets[0]).Kind(), toll)
	case f.Device == tactic.FreeCapture && f.Step <= 2:
		return fmt.Sprintf("nothing %s %s, so %s %s take it.%s",
			choose(s.missed && f.Step == 0, "protected", "protects"), victim, s.actor(f.Step), s.can(), toll)
	case f.Step == 0 && toll == "" && s.line.Outnumbered(0):
		return fmt.Sprintf("%s %s more attackers than defenders, so %s %s take it.", victim, choose(s.missed, "had", "has"), s.actor(0), s.can())
	case f.Step == 0 && s.line.CanBeTakenBack() && (toll == "" || !s.takenBack(0) && !s.line.TakesBack()):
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
		text += fmt.Sprintf(". The %s also attacks %s", s.arriving(f.Step), s.piece(after, f.Targets[1]))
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
	text := s.play(0) + " and give checkmate."
	if f.Step > 0 {
		text = fmt.Sprintf("%s%s and force checkmate in %s moves.", s.play(0), s.withCheck(0), number(f.Step/2+1))
	}
	if f.Device == tactic.BackRankMate {
		onlyPawns := !slices.ContainsFunc(f.Targets, func(at rules.Square) bool { return end.PieceAt(at).Kind() != rules.Pawn })
		text += fmt.Sprintf(" %s king %s stuck on the back rank, behind its own %s.", s.owner(end.Turn()),
			choose(f.Step > 0, choose(s.missed, "would end up", "ends up"), s.is()), choose(onlyPawns, "pawns", "pieces"))
	}
	return text
}

// untaken tells of a piece that the mover should have taken, which stood on a square before the move.
func (s speaker) untaken(before *rules.Position, at rules.Square) string {
	return sentences(s.name(s.mover)+" needed to take "+s.piece(before, at)+".",
		"without that, "+s.name(s.mover.Other())+" "+s.verb(s.mover.Other(), "stay")+" ahead in material.")
}

func (s speaker) stalemate() string {
	return sentences(s.owner(s.mover.Other()) + " king is not in check, and " + s.noMove(s.mover.Other()))
}

func (s speaker) stalemateAhead() string {
	steps := len(s.line.Moves)
	return sentences(s.leadUp(steps+steps%2) + s.noMove(s.line.At[steps].Turn()))
}

func (s speaker) noMove(side rules.Color) string {
	return s.name(side) + choose(s.isListener(side), " have", " has") + " no move to make. That is stalemate, so the game is a draw."
}

func (s speaker) perpetual() string {
	return sentences(s.play(0) + " and keep on checking " + s.owner(s.mover) + " king, which makes the game a draw.")
}

func (s speaker) draw(ending rules.Ending) string {
	return sentences(drawnBy(ending), s.play(0)+" instead.")
}

func (s speaker) drawAhead(ending rules.Ending, steps int) string {
	return sentences(s.play(0)+".", choose(steps == 1, "then ", "soon after, ")+drawnBy(ending))
}

func drawnBy(ending rules.Ending) string {
	return map[rules.Ending]string{
		rules.ThreefoldRepetition:  "the same position has come up three times",
		rules.FiftyMoves:           "fifty moves have gone by with no capture and no pawn move",
		rules.InsufficientMaterial: "neither side has enough pieces left to give checkmate",
	}[ending] + ", so the game is a draw."
}

// positional owns up to having nothing to show. It is given the mover's Win% before and after.
func (s speaker) positional(before, after float64) string {
	mover, opponent := s.owner(s.mover), s.mover.Other()
	var change string
	switch {
	case after >= betterChances:
		change = "gives away part of " + mover + " advantage"
	case after < worseChances && before < worseChances:
		change = "makes " + mover + " difficult position worse"
	case after < worseChances:
		change = "gives " + s.name(opponent) + " the better position"
	case before >= betterChances:
		change = "lets " + mover + " advantage slip"
	default:
		change = "makes things easier for " + s.name(opponent)
	}
	return sentences("this move "+change+", but the reason is hard to show in a few moves.",
		s.owner(opponent)+" best reply is to "+s.reply()+".")
}

// reply describes a line's first move without making it sound like a gain.
func (s speaker) reply() string {
	m, kind := s.line.Moves[0], s.line.Mover(0).String()
	switch {
	case m.IsCastling():
		return "castle"
	case s.line.Victim(0) == rules.NoSquare:
		return "move the " + kind + " to " + m.To().String() + s.firstEffect()
	case s.line.TakesBack():
		return "take back on " + m.To().String() + " with the " + kind
	case s.line.StartsTrade():
		return "start a trade on " + m.To().String()
	}
	return "take " + s.piece(&s.line.At[0], s.line.Victim(0)) + " with the " + kind
}

func (s speaker) takenBack(step int) bool {
	return s.line.Victim(step+1) == s.line.Moves[step].Landing()
}
