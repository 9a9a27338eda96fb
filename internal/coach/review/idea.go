package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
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
	Weakens   Purpose = "weakens"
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
		p.castles, p.keepsGuard, p.develops, p.offersTrade, p.hits, p.weakens, p.improves, p.unpins, p.guards, p.stopsReply,
		p.winsLater, p.frees, p.prepares, p.gainsSpace, p.checks,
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
