package review

import (
	"cmp"
	"context"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// helpEffort sizes the search behind a hint or a threat.
const helpEffort = 3

// Hint returns the idea of the best move after a game's last move, or [engine.ErrNoMoves]. Its three
// steps are [Idea.Clue], [Idea.Piece] and [Idea.Message].
func Hint(ctx context.Context, game line.Line, options Options) (*Idea, error) {
	j, err := judgeOf(ctx, game, options)
	if err != nil {
		return nil, err
	}
	q, game, position := inquiry{judge: j}, j.recent(len(game.Moves)), game.Position()
	best := q.look(game, Query{Effort: helpEffort})
	moves := q.natural(game, best)
	if q.err != nil {
		return nil, q.err
	} else if len(moves) == 0 {
		return nil, engine.ErrNoMoves
	}
	return proposal{game: game, line: tactic.NewLine(position, moves), score: best.score.seenBy(position.Turn())}.idea(), nil
}

// Clue tells the player what to look for, and names no piece or square.
func (i *Idea) Clue() text.Message {
	return text.New("hint."+string(i.Purpose), "motif", cmp.Or(i.Motif, Positional))
}

// Piece returns the piece that moves.
func (i *Idea) Piece() claim.Piece {
	first := i.Claims[0]
	return claim.Piece{Side: first.Side, Kind: first.Move.Piece, Square: first.Move.From}
}

// Threat is what the side that has just moved would do if it could move again.
type Threat struct {
	// Motif is empty if there is no threat to mate or to win material.
	Motif Motif `json:"motif"`
	// The account's line starts with that side's move, as if the other had passed. In check it is empty.
	claim.Account
}

// Message returns the threat, or that there is none, as told to one side or to an onlooker.
func (t *Threat) Message(listener term.Side) text.Message { return t.Tell(listener, false) }

// ThreatIn returns the opponent's threat after a game's last move.
func ThreatIn(ctx context.Context, game line.Line, options Options) (*Threat, error) {
	j, err := judgeOf(ctx, game, options)
	if err != nil {
		return nil, err
	}
	passed := game.Position()
	side := passed.Turn()
	about := claim.Claim{Kind: claim.NoThreat, Side: term.SideOf(side)}
	if !passed.Pass() {
		about.Kind, about.Pieces = claim.InCheck, claim.PiecesOn(&passed, passed.Checkers().First(), passed.King(side))
		return &Threat{Account: claim.NewAccount([]string{}, about)}, nil
	}
	q := &inquiry{judge: j}
	c := comparison{game: j.recent(len(game.Moves)).Then(rules.NoMove), position: game.Position()}
	c.before, c.after = q.look(c.earlier(), Query{Effort: 1}), q.look(c.game, Query{Effort: helpEffort})
	x, ok := q.evidence(c, q.natural(c.game, c.after), c.before.line).threat()
	if !ok {
		return &Threat{Account: claim.NewAccount([]string{}, about)}, q.err
	}
	about.Kind = claim.UnderThreat
	x.claims = append([]claim.Claim{about}, x.claims...)
	return &Threat{x.motif, x.account(x.steps)}, q.err
}

// threat reads the refutation of a null move.
func (e evidence) threat() (explanation, bool) {
	if mate, ok := mateIn(e.refutation, -e.has.Mate); ok && -e.has.Mate <= longestPlainMate {
		return found(e.refutation, mate), true
	}
	// What the side to move could have won itself is part of the drop, so this only rules out a poisoned gain.
	f, ok := e.refutation.Win()
	if !ok || !e.fitsTheDrop(f) || f.IsCapture() && !(&narrator{line: e.refutation}).isEasyToFollow(f.Step) {
		return explanation{}, false
	}
	return e.withNaturalDefence(found(e.refutation, f)), true
}
