package playout

import (
	"context"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// effort is the size of a search, in multiples of a review's.
	effort = 6
	// Beyond the tables a search is sure only of a score above sureWin or within sureDraw, in centipawns.
	sureWin, sureDraw = 400, 15
	// HoldMoves is how long a draw has to be held if nothing ends it sooner.
	HoldMoves = 20
	// patience is how many half-moves the attacker waits before it pushes its pawn.
	patience = 5
	// decisiveLead is in pawns: a queen against a rook, or more.
	decisiveLead = 4
)

// Game is an ending being played. The player is always to move, unless it is over.
type Game struct {
	*Ending
	Played line.Line
	// sure is the number of half-moves after which the result was last known to stand.
	sure int
}

// Outcome is what came of a move.
type Outcome struct {
	// Moves are the player's and, if there is one, the reply.
	Moves []rules.Move
	// Thrown says that the result has gone. The game is then back where it last stood.
	Thrown bool
	Done   bool
	// Words are missing while there is nothing sure to say.
	Words *text.Message
}

// Play judges a legal move, and answers it with the best defence.
func (g *Game) Play(ctx context.Context, move rules.Move, search review.Options) (Outcome, error) {
	played, verdict := g.Played.Then(move), engine.Unknown
	if played.Game().Ending() == rules.NoEnding {
		reply, theirs, err := g.defend(ctx, played, search)
		if err != nil {
			return Outcome{}, err
		}
		played, verdict = played.Then(reply), opposite(theirs)
	}
	ending := played.Game().Ending()
	if ending != rules.NoEnding {
		verdict = finalVerdict(played, g.Played.Start.Turn())
	}
	outcome := Outcome{Moves: played.Moves[len(g.Played.Moves):]}
	if verdict != engine.Unknown && verdict < g.result() {
		outcome.Thrown, outcome.Words = true, new(g.regret(played, verdict))
		g.Played = g.Played.Upto(g.sure)
		return outcome, nil
	}
	if g.Played = played; verdict == engine.Unknown {
		return outcome, nil
	}
	g.sure = len(played.Moves)
	if outcome.Words = g.success(ending); outcome.Words != nil {
		outcome.Done = true
	} else if g.Aim == Hold {
		outcome.Words = new(text.New("endings.holding", "left", HoldMoves-g.sure/2))
	} else {
		outcome.Words = new(text.New("endings.winning", "mate", g.movesToMate()))
	}
	return outcome, nil
}

// Hint returns the best move.
func (g *Game) Hint(ctx context.Context, search review.Options) (rules.Move, error) {
	lines, err := search.Ask(ctx, g.Played, review.Query{Effort: effort})
	if err != nil {
		return rules.NoMove, err
	}
	return lines[0].Moves[0], nil
}

// defend returns the opponent's best move and its verdict, which is Unknown where a search is not sure.
func (g *Game) defend(ctx context.Context, played line.Line, search review.Options) (rules.Move, engine.Verdict, error) {
	// A search takes a position that comes up twice for a draw, but a win is still there. So only an
	// opponent who has to make progress is told of the earlier moves.
	now := played.Position()
	if g.Aim != Hold {
		played = line.From(now)
	}
	lines, err := search.Ask(ctx, played, review.Query{Effort: effort})
	if err != nil {
		return rules.NoMove, engine.Unknown, err
	}
	verdict := engine.ExactVerdict(&now)
	switch score := lines[0].Score.Centipawns; {
	case verdict != engine.Unknown:
	case score >= sureWin:
		verdict = engine.Win
	case score <= -sureWin:
		verdict = engine.Loss
	case max(score, -score) <= sureDraw:
		verdict = engine.Draw
	}
	if g.Aim == Hold && verdict != engine.Win {
		if pushes := overduePushes(&now); len(pushes) > 0 {
			lines, err = search.Ask(ctx, played, review.Query{Effort: 1, Only: pushes})
		}
	}
	if err != nil {
		return rules.NoMove, engine.Unknown, err
	}
	return lines[0].Moves[0], verdict, nil
}

// overduePushes returns the safe pawn moves of a side that has shuffled for a while. All its tries
// draw, and the defender learns most from meeting the pawn's advance.
func overduePushes(p *rules.Position) []rules.Move {
	return slices.DeleteFunc(p.LegalMoves(), func(move rules.Move) bool {
		return p.HalfMoves() < patience || p.PieceAt(move.From()).Kind() != rules.Pawn || tactic.Exchange(p, move) < 0
	})
}

// movesToMate is 0 where mate is not the aim, or the tables do not give its length.
func (g *Game) movesToMate() int {
	if score, known := engine.ExactScore(new(g.Played.Position())); known && g.Aim == Mate {
		return max(0, score.Mate)
	}
	return 0
}

func finalVerdict(played line.Line, player rules.Color) engine.Verdict {
	switch end := played.Position(); {
	case end.Ending() != rules.Checkmate:
		return engine.Draw
	case end.Turn() == player:
		return engine.Loss
	}
	return engine.Win
}

// regret says what has gone. It blames the last move only if the result was known to stand before it.
func (g *Game) regret(played line.Line, verdict engine.Verdict) text.Message {
	if ending := played.Game().Ending(); ending != rules.NoEnding {
		return text.New("endings.over", "ending", term.EndingOf(ending))
	}
	if since := (len(played.Moves) - g.sure) / 2; since > 1 {
		return text.New("endings.gone", "lost", verdict == engine.Loss, "moves", since)
	}
	if g.Aim != Hold && engine.ExactVerdict(new(withFreshCount(played.Position()))) == engine.Win {
		return text.New("endings.tooSlow")
	}
	reply := played.Moves[len(played.Moves)-1]
	return text.New("endings.thrown", "lost", verdict == engine.Loss, "aim", g.Aim, "reply", text.Moves(new(played.Upto(len(played.Moves)-1).Position()).SAN(reply)))
}

// withFreshCount returns a position as if the fifty moves began now.
func withFreshCount(p rules.Position) rules.Position {
	setup := rules.Setup{Turn: p.Turn(), EnPassant: rules.NoSquare, MoveNumber: 1}
	for square := range p.Occupied().Squares() {
		setup.Pieces[square] = p.PieceAt(square)
	}
	fresh, _, _ := rules.ParseFEN(setup.FEN()) // it was a position before
	return fresh
}

// success returns the words for a result that stands, if it needs no more play.
func (g *Game) success(ending rules.Ending) *text.Message {
	player, now := g.Played.Start.Turn(), g.Played.Position()
	lead, noPawn := tactic.Lead(&now, player), now.Pieces(player.Other(), rules.Pawn) == 0
	switch {
	case ending == rules.Checkmate:
		return new(text.New("endings.mated", "moves", (len(g.Played.Moves)+1)/2))
	case ending != rules.NoEnding:
		return new(text.New("endings.drawn", "ending", term.EndingOf(ending)))
	case g.Aim == Convert && noPawn && lead >= decisiveLead && engine.ExactVerdict(&now) == engine.Win:
		return new(text.New("endings.decided"))
	case g.Aim == Hold && noPawn && lead >= 0:
		return new(text.New("endings.safe"))
	case g.Aim == Hold && len(g.Played.Moves) >= 2*HoldMoves:
		return new(text.New("endings.held", "moves", len(g.Played.Moves)/2))
	}
	return nil
}
