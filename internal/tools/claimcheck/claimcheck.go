// Package claimcheck checks the coach's claims on the board. It uses the rules alone, and none of the
// code that made the claims.
package claimcheck

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/rules"
)

// scene is a claim with the boards that it is about.
type scene struct {
	claim.Claim
	game   line.Line // up to and including the judged move
	shown  line.Line
	board  *rules.Position
	side   rules.Color
	pieces []rules.Square
}

// Check returns what is untrue in an account of a game's last move. The account's line starts after
// that move or, with instead, in its place.
func Check(game line.Line, account claim.Account, instead bool) (untrue error) {
	start := game.Position()
	if instead {
		start = game.Upto(len(game.Moves) - 1).Position()
	}
	shown, err := line.Parse(start, account.Line)
	if err != nil {
		return err
	}
	for _, c := range account.Claims {
		s := scene{Claim: c, game: game, shown: shown, side: c.Side.Color()}
		s.board = s.at(c.Step)
		holds := c.Step <= len(shown.Moves) && s.isPlayed(c.Move, c.Step) && s.isPlayed(c.Reply, c.Step-1)
		for _, piece := range c.Pieces {
			s.pieces = append(s.pieces, square(piece.Square))
			holds = holds && s.board.PieceAt(square(piece.Square)) == rules.NewPiece(piece.Side.Color(), piece.Kind.Rules())
		}
		if check := checkOf(c.Kind); !holds || check == nil || !check(s) {
			untrue = errors.Join(untrue, fmt.Errorf("%s %s %v does not hold from %s by %v", c.Kind, c.Variant, c.Pieces, start.FEN(), account.Line))
		}
	}
	for _, arrow := range account.Arrows {
		m, after := shown.Moves[arrow.Step], shown.Upto(arrow.Step+1).Position()
		if arrow.Dotted && after.PieceAt(square(arrow.From)) == rules.NoPiece ||
			!arrow.Dotted && (square(arrow.From) != m.From() || square(arrow.To) != m.Landing()) {
			untrue = errors.Join(untrue, fmt.Errorf("the arrow %v does not fit %s by %v", arrow, start.FEN(), account.Line))
		}
	}
	return untrue
}

// checkOf returns the test of what a kind of claim says beyond its moves and pieces.
func checkOf(kind claim.Kind) func(scene) bool {
	for _, checks := range []map[claim.Kind]func(scene) bool{tactics, positions, purposes} {
		if checks[kind] != nil {
			return checks[kind]
		}
	}
	return nil
}

func square(name string) rules.Square {
	at, _ := rules.ParseSquare(name)
	return at
}

func (s scene) at(step int) *rules.Position {
	if step == claim.BeforeMove {
		return new(s.game.Upto(len(s.game.Moves) - 1).Position())
	}
	return new(s.shown.Upto(step).Position())
}

func (s scene) end() *rules.Position { return s.at(len(s.shown.Moves)) }

// moveAt returns the move that is made on the board of a step.
func (s scene) moveAt(step int) rules.Move {
	if step == claim.BeforeMove {
		return s.game.Moves[len(s.game.Moves)-1]
	}
	return s.shown.Moves[step]
}

func (s scene) isPlayed(told *claim.Move, step int) bool {
	if told == nil {
		return true
	}
	p, m := s.at(step), s.moveAt(step)
	after := p.After(m)
	action := map[claim.Action]func() bool{
		claim.Goes:      func() bool { return p.Captured(m) == rules.NoKind },
		claim.Castles:   m.IsCastling,
		claim.EnPassant: m.IsEnPassant,
		claim.Takes:     func() bool { return p.Captured(m) != rules.NoKind },
		claim.TakesIt:   func() bool { return s.moveAt(step-1).Landing() == m.To() },
		claim.TakesBack: func() bool {
			return s.moveAt(step-1).To() == m.To() && s.at(step-1).Captured(s.moveAt(step-1)) != rules.NoKind
		},
	}
	return action[told.Action]() && told.SAN == p.SAN(m) && square(told.From) == m.From() && square(told.To) == m.Landing() &&
		told.Piece == term.KindOf(p.PieceAt(m.From()).Kind()) && told.Takes.Rules() == p.Captured(m) &&
		told.Becomes.Rules() == m.Promotion() && (!told.Check || after.InCheck())
}

// attacks reports whether one of the claim's pieces attacks another.
func (s scene) attacks(from, to int) bool {
	return sees(s.board, s.pieces[from], s.pieces[to])
}

func sees(p *rules.Position, from, to rules.Square) bool {
	return p.Attackers(to, p.Occupied()).Has(from)
}

func canGoTo(p *rules.Position, at rules.Square) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m rules.Move) bool { return m.To() == at })
}

// linedUp reports whether the first piece attacks the second and, through it, the third.
func (s scene) linedUp() bool {
	return s.attacks(0, 1) && !s.attacks(0, 2) && s.board.Attackers(s.pieces[2], s.board.Occupied()&^s.pieces[1].Bitboard()).Has(s.pieces[0])
}

// moved reports whether one of the claim's pieces has just moved.
func (s scene) moved(piece int) bool { return s.moveAt(s.Step-1).Landing() == s.pieces[piece] }

func attackers(p *rules.Position, at rules.Square, side rules.Color) rules.Bitboard {
	return p.Attackers(at, p.Occupied()) & p.ByColor(side)
}

// anyMove reports whether a legal move passes a test, which also gets the position after it.
func anyMove(p *rules.Position, test func(rules.Move, *rules.Position) bool) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m rules.Move) bool { return test(m, new(p.After(m))) })
}

var worth = map[rules.Kind]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9}

func lead(p *rules.Position, side rules.Color) (pawns int) {
	for kind, value := range worth {
		pawns += value * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}
