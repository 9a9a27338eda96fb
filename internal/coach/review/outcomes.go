package review

import "github.com/tabiya-chess/tabiya/rules"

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
	if s.hasTwin(0) || s.line.Mover(0) == rules.Pawn && s.line.Victim(0) != rules.NoSquare {
		kind += " from " + m.From().String()
	}
	switch {
	case m.IsCastling():
		return "castle"
	case s.line.Victim(0) == rules.NoSquare:
		return "move the " + kind + " to " + m.To().String() + s.effect(0)
	case s.line.TakesBack():
		return "take back on " + m.To().String() + " with the " + kind
	case s.line.StartsTrade():
		return "start a trade on " + m.To().String()
	}
	return "take " + s.piece(&s.line.At[0], s.line.Victim(0)) + " with the " + kind
}
