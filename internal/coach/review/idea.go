package review

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Idea says what a good move does. The account's line starts with that move.
type Idea struct {
	Purpose Purpose `json:"purpose"`
	// Motif is the tactic by which it mates, wins or threatens, if it does.
	Motif Motif `json:"motif,omitempty"`
	claim.Account
}

// Message returns the idea as told to one side, or with no side to an onlooker.
func (i *Idea) Message(listener term.Side) text.Message { return i.Tell(listener, false) }

// Purpose is the kind of an idea.
type Purpose string

// The purposes.
const (
	Mates     Purpose = "mates"
	Wins      Purpose = "wins"
	Promotes  Purpose = "promotes"
	Draws     Purpose = "draws"
	Holds     Purpose = "holds" // the result of a solved ending
	Saves     Purpose = "saves"
	Stops     Purpose = "stops"
	Guards    Purpose = "guards"
	Threatens Purpose = "threatens"
	Takes     Purpose = "takes"
	Trades    Purpose = "trades"
	Castles   Purpose = "castles"
	Develops  Purpose = "develops"
	Activates Purpose = "activates"
	Advances  Purpose = "advances"
	Prepares  Purpose = "prepares"
	Checks    Purpose = "checks"
	Escapes   Purpose = "escapes"    // from check
	Unclear   Purpose = "positional" // nothing concrete to name
)

// IsTelling reports whether the purpose says more than the move's notation does.
func (p Purpose) IsTelling() bool { return p != Unclear && p != Checks && p != Escapes }

// ideaSteps is how much of a line is shown, unless its point needs another length.
const ideaSteps = 5

// proposal is a good move with the play after it.
type proposal struct {
	game   line.Line // before the move
	line   *tactic.Line
	score  Score        // the mover's
	avoids *explanation // what is wrong with the move that was played instead, if one was
}

// idea returns the most pressing of the things that the move does.
func (p proposal) idea() *Idea {
	for _, reading := range []func() *Idea{
		p.mates, p.wins, p.promotes, p.draws, p.stopsMate, p.threatens, p.saves, p.stopsThreat, p.captures, p.holds,
		p.castles, p.keepsGuard, p.develops, p.hits, p.improves, p.unpins, p.guards, p.stopsReply, p.prepares, p.checks,
	} {
		if idea := reading(); idea != nil {
			return idea
		}
	}
	return p.tell(Unclear, p.about(claim.IsStrongest))
}

// about returns a claim about the move, and about pieces on the board before it.
func (p proposal) about(kind claim.Kind, pieces ...rules.Square) claim.Claim {
	return *(&narrator{line: p.line}).sayMove(kind, 0, pieces...)
}

func (p proposal) tell(purpose Purpose, claims ...claim.Claim) *Idea {
	return p.tellUpTo(p.line.NextRest(ideaSteps), purpose, claims...)
}

func (p proposal) tellUpTo(steps int, purpose Purpose, claims ...claim.Claim) *Idea {
	return &Idea{Purpose: purpose, Account: (&narrator{p.line, claims}).account(steps)}
}

// tellIf returns an idea of one claim, or nil unless it holds.
func (p proposal) tellIf(holds bool, purpose Purpose, kind claim.Kind, pieces ...rules.Square) *Idea {
	if !holds {
		return nil
	}
	return p.tell(purpose, p.about(kind, pieces...))
}

// retell puts a claim in place of the first move of an explanation.
func (p proposal) retell(x explanation, purpose Purpose, first claim.Claim) *Idea {
	rest := slices.DeleteFunc(x.claims, func(c claim.Claim) bool { return c.Kind == claim.Loses || c.Move != nil && c.Step == 0 })
	idea := p.tellUpTo(x.steps, purpose, append([]claim.Claim{first}, rest...)...)
	idea.Motif = x.motif
	return idea
}

func (p proposal) move() rules.Move        { return p.line.Moves[0] }
func (p proposal) side() rules.Color       { return p.line.At[0].Turn() }
func (p proposal) before() *rules.Position { return &p.line.At[0] }
func (p proposal) after() *rules.Position  { return &p.line.At[1] }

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

func (p proposal) draws() *Idea {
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
	still := tactic.Endangered(*p.after(), p.side())
	for _, piece := range tactic.Endangered(*p.before(), p.side()) {
		now := p.line.Follow(piece, 0, 1)
		// A piece that flees with check is safe if taking it costs more. Any other check only puts the capture off.
		immune := now != piece && p.after().InCheck() && p.line.TakesLastMover(1) && p.line.Outcome(plainSteps) > 0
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
	targets := tactic.Endangered(*p.after(), other)
	if p.line.Mover(0) == rules.Pawn {
		targets = slices.AppendSeq(targets, (p.after().ByColor(other) &^ p.after().ByKind(rules.King)).Squares())
	}
	for _, target := range targets {
		if tactic.Sees(p.after(), m.Landing(), target) && !tactic.Sees(p.before(), m.From(), target) {
			return p.tell(Threatens, p.about(claim.Hits, target))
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
	case mover != rules.Pawn && mover != rules.King && strategy.Reach(p.after(), m.To()) >= strategy.Reach(p.before(), m.From())+3:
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
		if piece != p.move().From() && tactic.IsPinned(p.before(), piece) && !tactic.IsPinned(p.after(), piece) {
			return p.tell(Saves, p.about(claim.Unpins, piece))
		}
	}
	return nil
}

// guards finds an attacked piece that the move gives one more guard.
func (p proposal) guards() *Idea {
	m, after := p.move(), p.after()
	for piece := range (after.ByColor(p.side()) &^ after.ByKind(rules.King) &^ m.To().Bitboard()).Squares() {
		attacked := after.Attackers(piece, after.Occupied())&after.ByColor(after.Turn()) != 0
		guards := func(p *rules.Position) int {
			return (p.Attackers(piece, p.Occupied()) & p.ByColor(after.Turn().Other())).Count()
		}
		if attacked && tactic.Sees(after, m.To(), piece) && guards(after) > guards(p.before()) {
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
