package claimcheck

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/rules"
)

// checks holds what each kind of claim says beyond its moves and pieces.
var checks = map[claim.Kind]func(scene) bool{
	claim.Plays: acts, claim.Answers: acts, claim.BestReply: acts, claim.MissedChance: acts, claim.HardToShow: acts,
	claim.Unprotected: takesUnprotected, claim.GuardGone: takesUnprotected,
	claim.Outnumbered: func(s scene) bool {
		return attackers(s.board, s.pieces[0], s.side).Count() > attackers(s.board, s.pieces[0], s.side.Other()).Count()
	},
	claim.Attacks:   func(s scene) bool { return s.moved(0) && s.attacks(0, 1) },
	claim.HeldByPin: func(s scene) bool { return s.board.Pinned().Has(s.pieces[0]) },
	claim.NoRecapture: func(s scene) bool {
		return anyMove(s.board, func(m rules.Move, _ *rules.Position) bool { return m.To() == s.pieces[0] })
	},
	claim.Forks:         func(s scene) bool { return s.moved(0) && s.attacks(0, 1) && s.attacks(0, 2) },
	claim.Pins:          func(s scene) bool { return s.moved(0) && s.linedUp() },
	claim.Skewers:       func(s scene) bool { return s.moved(0) && s.linedUp() },
	claim.AttacksPinned: func(s scene) bool { return s.moved(3) && s.attacks(3, 1) && s.linedUp() },
	claim.PinnedGuard: func(s scene) bool {
		return s.linedUp() && s.attacks(1, 3) && s.Pieces[2].Kind == term.King &&
			!anyMove(s.board, func(m rules.Move, _ *rules.Position) bool { return m.From() == s.pieces[1] && m.To() == s.pieces[3] })
	},
	claim.Uncovers: func(s scene) bool {
		return s.attacks(0, 1) && rules.Between(s.pieces[0], s.pieces[1]).Has(s.moveAt(s.Step-1).From())
	},
	claim.Trapped: func(s scene) bool {
		return s.attacks(1, 0) && !anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return m.From() == s.pieces[0] && attackers(after, m.To(), s.side) == 0
		})
	},
	claim.ThreatensMate: func(s scene) bool {
		return s.board.Pass() && anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return m.From() == s.pieces[0] && m.Landing() == square(s.Square) && isMated(after, s.Count-1)
		})
	},
	claim.Mates: func(s scene) bool {
		return s.board.Ending() == rules.Checkmate && s.board.Turn() != s.side && s.Step >= 2*s.Count-1
	},
	claim.BackRank: func(s scene) bool {
		home := 7 * int(s.side.Other())
		return s.pieces[0].Rank() == home && s.board.Checkers()>>(8*home)&0xff != 0
	},
	claim.Promotes: func(s scene) bool {
		return s.Move.Becomes != "" && s.at(0).Pieces(s.side, rules.Pawn).Has(square(s.Square))
	},
	claim.Perpetual: func(s scene) bool {
		repeats := false
		for step := 1; step < len(s.shown.Moves); step += 2 {
			if repeats = repeats || s.at(step).Hash() == s.end().Hash(); !s.at(step).InCheck() {
				return false
			}
		}
		return repeats
	},
	claim.Stalemated: func(s scene) bool { return s.board.Ending() == rules.Stalemate && s.board.Turn() == s.side },
	claim.Drawn: func(s scene) bool {
		return term.EndingOf(s.game.Then(s.shown.Moves[:s.Count]...).Game().Ending()) == term.Ending(s.Variant)
	},
	claim.Loses: losesCost,
	claim.NeededToTake: func(s scene) bool {
		return anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return s.board.Captured(m) != rules.NoKind && after.PieceAt(s.pieces[0]) != s.board.PieceAt(s.pieces[0])
		})
	},
	claim.AheadInMaterial: func(s scene) bool { return lead(s.end(), s.side) > 0 },
}

func acts(s scene) bool { return s.board.Turn() == s.side }

func takesUnprotected(s scene) bool {
	m := s.moveAt(s.Step)
	return m.To() == s.pieces[0] && attackers(new(s.board.After(m)), m.To(), s.side.Other()) == 0
}

// isMated reports whether the side to move is mated now, or by force within some more moves.
func isMated(p *rules.Position, moves int) bool {
	if len(p.LegalMoves()) == 0 || moves == 0 {
		return p.Ending() == rules.Checkmate
	}
	return !anyMove(p, func(_ rules.Move, after *rules.Position) bool {
		return !anyMove(after, func(_ rules.Move, next *rules.Position) bool { return next.InCheck() && isMated(next, moves-1) })
	})
}

// losesCost compares a cost with the board on which the shown line ends.
func losesCost(s scene) bool {
	start, end, listed := s.at(0), s.end(), 0
	if s.Cost.WithMove {
		start = s.at(claim.BeforeMove)
	}
	for side, kinds := range map[rules.Color][]term.Kind{s.side: s.Cost.Lost, s.side.Other(): s.Cost.Got} {
		for _, kind := range kinds {
			if start.Pieces(side, kind.Rules()).Count() <= end.Pieces(side, kind.Rules()).Count() {
				return false
			}
			listed += worth[kind.Rules()] * map[bool]int{true: 1, false: -1}[side == s.side]
		}
	}
	return s.Cost.Pawns > 0 && s.Cost.Pawns == lead(start, s.side)-lead(end, s.side) &&
		(listed == s.Cost.Pawns || len(slices.Concat(s.Cost.Lost, s.Cost.Got)) == 0)
}
