package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// The purposes of moves that only improve the position.

// moreSquares is how many a piece must gain to be called more active.
const moreSquares = 3

func (p proposal) castles() *Idea { return p.tellIf(p.move().IsCastling(), Castles, claim.CastlesKing) }

func (p proposal) keepsGuard() *Idea {
	if _, ok := p.refutation(); !ok || p.avoids.claims[0].Kind != claim.LeftGuard {
		return nil
	}
	guard, _ := rules.ParseSquare(p.avoids.claims[0].Pieces[0].Square)
	guarded, _ := rules.ParseSquare(p.avoids.claims[0].Pieces[1].Square)
	holds := p.move().From() != guarded && tactic.Sees(p.after(), p.line.Follow(guard, 0, 1), guarded)
	return p.tellIf(holds, Guards, claim.KeepsGuard, guard, guarded)
}

// hits finds a piece that the move newly attacks and could win, or a pawn that a pawn challenges.
func (p proposal) hits() *Idea {
	m, other := p.move(), p.side().Other()
	if p.before().InCheck() && p.line.Mover(0) == rules.King {
		return nil
	}
	targets := tactic.Endangered(*p.after(), other)
	if p.line.Mover(0) == rules.Pawn {
		targets = slices.AppendSeq(targets, (p.after().ByColor(other) &^ p.after().ByKind(rules.King)).Squares())
	}
	for _, target := range targets {
		if tactic.Sees(p.after(), m.Landing(), target) && !tactic.Sees(p.before(), m.From(), target) {
			return p.tell(Threatens, p.about(claim.Hits, target))
		}
	}
	for _, target := range tactic.Endangered(*p.after(), other) {
		if p.line.Uncovered(0, target) != 0 {
			c := p.about(claim.Hits, target)
			c.Variant = claim.Uncovering
			return p.tell(Threatens, c)
		}
	}
	return nil
}

func (p proposal) develops() *Idea {
	const lastMove = 20
	from := p.move().From()
	holds := p.before().MoveNumber() <= lastMove && !strategy.IsEnding(p.before()) &&
		strategy.AtHome(p.before(), p.side()).Has(from) && !strategy.AtHome(p.after(), p.side()).Has(p.move().To())
	return p.tellIf(holds, Develops, claim.Develops, from)
}

// improves finds the weightiest feature that the moved piece gains.
func (p proposal) improves() *Idea {
	m := p.move()
	best, kind := 0, claim.Kind("")
	for _, change := range course(p.line, 1, p.side().Other()).Changes() {
		if change.Weight > best && slices.Contains(change.Squares, m.To()) {
			best, kind = change.Weight, drawbacks[change.Feature].kind
		}
	}
	switch mover := p.line.Mover(0); {
	case kind != "":
	case mover == rules.Pawn && strategy.Passed(p.after(), p.side()).Has(m.To()):
		kind = claim.PassedPawn
	case mover == rules.King && strategy.IsEnding(p.before()) && strategy.FromCentre(m.To()) < strategy.FromCentre(m.From()):
		kind = claim.ActiveKing
	case mover != rules.Pawn && mover != rules.King && strategy.Reach(p.after(), m.To()) >= strategy.Reach(p.before(), m.From())+moreSquares:
		kind = claim.Active
	default:
		return nil
	}
	c := p.about(claim.Improves, m.From())
	if c.Variant = claim.Variant(kind); p.line.Mover(0) == rules.Pawn {
		return p.tell(Advances, c)
	}
	return p.tell(Activates, c)
}

func (p proposal) unpins() *Idea {
	for piece := range (p.before().ByColor(p.side()) &^ p.before().ByKind(rules.Pawn)).Squares() {
		if piece != p.move().From() && tactic.IsPinned(p.before(), piece) && !tactic.Shields(p.after(), piece) {
			return p.tell(Saves, p.about(claim.Unpins, piece))
		}
	}
	return nil
}

// guards finds a piece with no guard to spare that the move gives one more guard.
func (p proposal) guards() *Idea {
	m, after := p.move(), p.after()
	for piece := range (after.ByColor(p.side()) &^ after.ByKind(rules.King) &^ m.To().Bitboard()).Squares() {
		attackers := (after.Attackers(piece, after.Occupied()) & after.ByColor(after.Turn())).Count()
		guards := func(p *rules.Position) int {
			return (p.Attackers(piece, p.Occupied()) & p.ByColor(after.Turn().Other())).Count()
		}
		if attackers >= max(1, guards(p.before())) && tactic.Sees(after, m.To(), piece) && guards(after) > guards(p.before()) {
			return p.tell(Guards, p.about(claim.Guards, piece))
		}
	}
	return nil
}

// prepares finds that the mover's next move could not be made safely before this one, and can after it.
func (p proposal) prepares() *Idea {
	passed := *p.after()
	if len(p.line.Moves) < 3 || p.before().InCheck() || !passed.Pass() {
		return nil
	}
	next := p.line.Moves[2]
	if next.IsCastling() || !passed.IsLegal(next) || tactic.Exchange(&passed, next) < 0 || next.From() == p.move().To() && !p.breaksIn(2) ||
		p.before().IsLegal(next) && tactic.Exchange(p.before(), next) >= 0 {
		return nil
	}
	piece := next.From()
	if piece == p.move().To() {
		piece = p.move().From()
	}
	if tactic.Sees(p.before(), piece, next.To()) && piece == p.move().From() || p.before().PieceAt(piece) == rules.NoPiece {
		return nil
	}
	c := p.about(claim.Prepares, piece)
	c.Square = next.To().String()
	return p.tell(Prepares, c)
}

// breaksIn reports whether a step checks, takes or enters the other half of the board.
func (p proposal) breaksIn(step int) bool {
	return p.line.Mover(step) != rules.Pawn &&
		(p.line.Checks(step) || p.line.Victim(step) != rules.NoSquare || strategy.Rank(p.line.Moves[step].To(), p.side()) >= 4)
}

func (p proposal) checks() *Idea {
	if p.before().InCheck() {
		return p.tell(Escapes, p.about(claim.LeavesCheck, p.before().King(p.side())))
	}
	return p.tellIf(p.after().InCheck(), Checks, claim.GivesCheck, p.before().King(p.side().Other()))
}

func (p proposal) offersTrade() *Idea {
	at, kind := p.move().Landing(), p.line.Mover(0)
	for twin := range p.after().Pieces(p.side().Other(), kind).Squares() {
		if kind != rules.Pawn && tactic.Sees(p.after(), twin, at) && tactic.Exchange(p.before(), p.move()) == 0 {
			return p.tell(Trades, p.about(claim.OffersTrade, twin))
		}
	}
	return nil
}

// weakens finds lasting harm that a check or another forcing move does by the reply.
func (p proposal) weakens() *Idea {
	if len(p.line.Moves) < 2 || !p.line.Forces(2) {
		return nil
	}
	for _, change := range course(p.line, 2, p.side().Other()).Changes() {
		if change.Feature <= strategy.SoundPawns {
			x := tellChange(p.line, change, 2, true)
			return p.tellUpTo(p.line.NextRest(2), Weakens, x.claims...)
		}
	}
	return nil
}

// frees finds a piece that gets several more squares because the move opens its way.
func (p proposal) frees() *Idea {
	from := p.move().From()
	for piece := range (p.before().ByColor(p.side()) &^ p.before().ByKind(rules.Pawn) &^ p.before().ByKind(rules.King)).Squares() {
		if tactic.Sees(p.before(), piece, from) && strategy.Reach(p.after(), piece) >= strategy.Reach(p.before(), piece)+moreSquares {
			return p.tell(Activates, p.about(claim.Frees, piece))
		}
	}
	return nil
}

func (p proposal) gainsSpace() *Idea {
	return p.tellIf(p.line.Mover(0) == rules.Pawn && strategy.Rank(p.move().To(), p.side()) >= 4, Advances, claim.GainsSpace, p.move().From())
}
