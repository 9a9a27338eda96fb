package play

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// Premove queues a move while the computer thinks about the position that node
// names. If the reply has just come, the move is played at once.
func (t *Table) Premove(node int64, input view.MoveInput) Reply {
	return t.change(func() *view.Refusal {
		switch g := t.game(); {
		case g.ending != nil:
			return view.Refuse(view.RefusedGameOver)
		case !t.config.Preferences().Premoves:
			return view.Refuse(view.RefusedUnavailable)
		case node != g.node && (node == 0 || node != t.aids.repliedTo):
			return view.Refuse(view.RefusedStale)
		case g.personToMove():
			return t.move(t.withQueen(input))
		case g.paused:
			return view.Refuse(view.RefusedPaused)
		case t.objection() != nil:
			return view.Refuse(view.RefusedObjection)
		}
		return t.queue(input)
	})
}

func (t *Table) queue(input view.MoveInput) *view.Refusal {
	if input.Text != "" {
		// Notation has meaning only on one's own turn, so it is read as if the computer had passed.
		position := t.game().history.Position()
		if !position.Pass() {
			return view.Refuse(view.RefusedNotYourTurn)
		}
		move, refusal := input.Resolve(position)
		if refusal != nil {
			return refusal
		}
		described := view.NewMove(position, move)
		input = view.MoveInput{From: described.From, To: view.TargetSquare(position, move), Promotion: described.Promotion}
	} else if !slices.ContainsFunc(t.premoves(), func(target view.Target) bool { return target.From == input.From && target.To == input.To }) {
		refusal := view.Refuse("illegal")
		refusal.From, refusal.To = input.From, input.To
		return refusal
	}
	t.aids.premove = &input
	return nil
}

// withQueen answers the picker, which a premove has no time to show.
func (t *Table) withQueen(input view.MoveInput) view.MoveInput {
	if _, refusal := input.Resolve(t.game().history.Position()); refusal != nil && refusal.Code == "needs-promotion" && input.Text == "" {
		input.Promotion = term.Queen
	}
	return input
}

// CancelPremove forgets the queued move.
func (t *Table) CancelPremove() Reply {
	return t.change(func() *view.Refusal {
		t.aids.premove = nil
		return nil
	})
}

// premoves returns the moves that the computer's reply might leave or make legal.
func (t *Table) premoves() []view.Target {
	targets := []view.Target{}
	g := t.game()
	if !t.config.Preferences().Premoves || !t.thinking() {
		return targets
	}
	position := g.history.Position()
	you := position.Turn().Other()
	// A piece of one's own is a target only if the reply can take it.
	blocked := position.ByColor(you)
	for _, reply := range position.LegalMoves() {
		blocked &^= reply.To().Bitboard()
	}
	for from := range position.ByColor(you).Squares() {
		piece := position.PieceAt(from)
		reach := rules.Attacks(piece, from, blocked) &^ blocked
		if piece.Kind() == rules.Pawn {
			reach |= pawnPushes(you, from) &^ position.ByColor(you)
		}
		if piece.Kind() == rules.King {
			reach |= castlingTargets(&position, you)
		}
		for to := range reach.Squares() {
			targets = append(targets, view.Target{
				From:      from.String(),
				To:        to.String(),
				Capture:   position.Occupied().Has(to),
				Promotion: piece.Kind() == rules.Pawn && (to.Rank() == 0 || to.Rank() == 7),
			})
		}
	}
	return targets
}

func pawnPushes(side rules.Color, from rules.Square) rules.Bitboard {
	step, home := 1, 1
	if side == rules.Black {
		step, home = -1, 6
	}
	pushes := rules.NewSquare(from.File(), from.Rank()+step).Bitboard()
	if from.Rank() == home {
		pushes |= rules.NewSquare(from.File(), home+2*step).Bitboard()
	}
	return pushes
}

func castlingTargets(position *rules.Position, side rules.Color) (targets rules.Bitboard) {
	king := position.King(side)
	for rook := range (position.CastlingRooks() & position.ByColor(side)).Squares() {
		switch {
		case rules.Between(king, rook)&position.ByColor(side) != 0:
		case position.Chess960():
			targets |= rook.Bitboard()
		case rook > king:
			targets |= (king + 2).Bitboard()
		default:
			targets |= (king - 2).Bitboard()
		}
	}
	return targets
}
