package review

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// The purposes of moves that win something or save something.

func (p proposal) mates() *Idea {
	mate, ok := mateIn(p.line, p.score.Mate)
	if !ok {
		return nil
	}
	c := p.about(claim.GivesMate)
	c.Count = mate.Moves
	idea := p.tellUpTo(mate.Cost.Steps, Mates, c)
	idea.Motif = motifs[mate.Device]
	return idea
}

func (p proposal) wins() *Idea {
	f, ok := p.line.Win()
	// What the opponent has just taken is only won back, and a far capture is often the opponent's choice.
	if !ok || f.Step > lastToldStep || !p.line.Forces(f.Step) || f.Device == tactic.Promotion && f.Cost.Promoted ||
		takesBack(p.game, p.move()) && f.Cost.Pawns <= p.justLost() {
		return nil
	}
	// A small gain is not the point of a move that has something more urgent to do.
	if f.Cost.Pawns < muchGreater && (p.stopsMate() != nil || f.Step > 0 && p.flees() && p.saves() != nil) {
		return nil
	}
	return p.winning(f)
}

// winsLater tells of a gain that takes some quiet moves.
func (p proposal) winsLater() *Idea {
	f, ok := p.line.SlowWin()
	if !ok || f.Cost.Steps > lateStep+1 || p.score == (Score{}) {
		return nil
	}
	return p.winning(f)
}

func (p proposal) winning(f tactic.Finding) *Idea {
	c := p.about(claim.Wins)
	if c.Cost = costOf(f.Cost); !p.line.IsForced(f.Cost, 0) {
		c.Variant = claim.BestDefence
	}
	return p.retell(found(p.line, f), Wins, c)
}

// flees reports whether the move takes an attacked piece away.
func (p proposal) flees() bool {
	return slices.Contains(tactic.Endangered(*p.before(), p.side()), p.move().From())
}

// justLost returns the material that the opponent's last move took.
func (p proposal) justLost() int {
	return tactic.Lead(new(p.game.Upto(len(p.game.Moves)-1).Position()), p.side()) - tactic.Lead(p.before(), p.side())
}

func (p proposal) promotes() *Idea {
	if p.move().Promotion() != rules.NoKind {
		return p.tell(Promotes, p.about(claim.Queens))
	}
	f, ok := p.line.Win()
	if !ok || f.Device != tactic.Promotion || f.Helper != p.move().From() {
		return nil
	}
	c := p.about(claim.Improves, f.Helper)
	if c.Variant = claim.Variant(claim.PassedPawn); !strategy.Passed(p.after(), p.side()).Has(p.move().To()) {
		return nil
	}
	return p.retell(found(p.line, f), Promotes, c)
}

// drawsAtOnce says that a line's first move ends a game by repetition, fifty moves or too little material.
func drawsAtOnce(game line.Line, l *tactic.Line) (claim.Claim, bool) {
	if len(l.Moves) == 0 {
		return claim.Claim{}, false
	}
	ending, c := game.Then(l.Moves[0]).Game().Ending(), (&narrator{line: l}).sayMove(claim.DrawsBy, 0)
	c.Variant = claim.Variant(term.EndingOf(ending))
	return *c, ending != rules.NoEnding && ending != rules.Checkmate && ending != rules.Stalemate
}

func (p proposal) draws() *Idea {
	if c, ok := drawsAtOnce(p.game, p.line); ok {
		return p.tellUpTo(1, Draws, c)
	}
	n, steps := narrator{line: p.line}, len(p.line.Moves)
	n.sayMove(claim.DrawsBy, 0)
	switch {
	case p.score != Score{}:
		return nil
	case p.line.Perpetual() > 0:
		steps = p.line.Perpetual()
		n.say(claim.Perpetual, 1, p.after().King(p.side().Other()))
	case steps <= plainSteps && p.line.At[steps].Ending() == rules.Stalemate:
		n.stalemate()
		n.claims = slices.Delete(n.claims, 1, 2)
	default:
		return nil
	}
	return p.tellUpTo(steps, Draws, n.claims...)
}

func (p proposal) holds() *Idea {
	result, known := exactResult(p.after(), p.side())
	if !known || result == claim.Lost {
		return nil
	}
	c := p.about(claim.Keeps)
	c.Variant = result
	return p.tell(Holds, c)
}

func (p proposal) stopsMate() *Idea {
	c := p.about(claim.StopsMate)
	_, c.Count = tactic.MateThreatIn(*p.before())
	longer := p.ignoredThreat() && (p.avoids.motif == Mate || p.avoids.motif == BackRankMate)
	if c.Count == 0 && !longer || p.score.Mate < 0 || p.after().InCheck() || tactic.CanMateByChecks(p.after()) {
		return nil
	}
	return p.tell(Stops, c)
}

func (p proposal) saves() *Idea {
	if takesBack(p.game, p.move()) {
		return nil
	}
	still := tactic.Endangered(*p.after(), p.side())
	for _, piece := range tactic.Endangered(*p.before(), p.side()) {
		now := p.line.Follow(piece, 0, 1)
		// A piece that flees with check is safe if the line wins material, whether or not it is taken. Any other check only puts the capture off.
		immune := now != piece && p.line.Victim(0) == rules.NoSquare && p.after().InCheck() && p.line.Outcome(plainSteps) > 0
		if !immune && (slices.Contains(still, now) || p.line.Follow(piece, 0, plainSteps) == rules.NoSquare || now == piece && p.after().InCheck()) {
			continue
		}
		c := p.about(claim.Saves, piece)
		if now == piece && tactic.Sees(p.after(), p.move().Landing(), piece) && !tactic.Sees(p.before(), p.move().From(), piece) {
			c.Variant = claim.Protecting
		}
		return p.tell(Saves, c)
	}
	return nil
}

// refutation returns the first move of what the played move allowed.
func (p proposal) refutation() (rules.Move, bool) {
	if p.avoids == nil || p.avoids.missed || len(p.avoids.line.Moves) == 0 {
		return rules.NoMove, false
	}
	return p.avoids.line.Moves[0], true
}

func (p proposal) ignoredThreat() bool {
	return p.avoids != nil && p.avoids.claims[0].Kind == claim.Ignored
}

func (p proposal) stopsThreat() *Idea {
	if !p.ignoredThreat() {
		return nil
	}
	return cmp.Or(p.stopsReply(), p.tellIf(p.line.Outcome(ideaSteps) >= 0 && !p.after().InCheck(), Stops, claim.MeetsThreat))
}

// stopsReply finds that the refutation could have been played before the move, and after it cannot or loses material.
func (p proposal) stopsReply() *Idea {
	m, ok := p.refutation()
	passed := *p.before()
	if !ok || !passed.Pass() || !passed.IsLegal(m) || m.IsCastling() || tactic.Exchange(&passed, m) < 0 || p.after().InCheck() ||
		p.line.Victim(0) == m.From() || p.after().IsLegal(m) && tactic.Exchange(p.after(), m) >= 0 {
		return nil
	}
	c := p.about(claim.Stops, m.From())
	c.Square = m.To().String()
	return p.tell(Stops, c)
}

func (p proposal) threatens() *Idea {
	f, ok := p.line.Threat(0)
	if !ok || p.flees() && p.saves() != nil {
		return nil
	}
	return p.retell(threatened(p.line, f), Threatens, p.about(claim.Threatens))
}

func (p proposal) captures() *Idea {
	victim := p.line.Victim(0)
	if victim == rules.NoSquare {
		return nil
	}
	c, purpose := p.about(claim.Captures, victim), Takes
	if takesBack(p.game, p.move()) {
		c.Variant = claim.Back
	} else if p.line.StartsTrade() {
		c.Variant, purpose = claim.Trade, Trades
	}
	return p.tell(purpose, c)
}
