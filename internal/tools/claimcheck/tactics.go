package claimcheck

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/rules"
)

var tactics = map[claim.Kind]func(scene) bool{
	claim.Plays: acts, claim.Answers: acts, claim.BestReply: acts, claim.MissedChance: acts, claim.HardToShow: acts,
	claim.Unprotected: takesUnprotected, claim.GuardGone: takesUnprotected,
	claim.Outnumbered: func(s scene) bool {
		return attackers(s.board, s.pieces[0], s.side).Count() > attackers(s.board, s.pieces[0], s.side.Other()).Count()
	},
	claim.Attacks:   func(s scene) bool { return s.moved(0) && s.attacks(0, 1) },
	claim.HeldByPin: func(s scene) bool { return s.board.Pinned().Has(s.pieces[0]) },
	claim.NoRecapture: func(s scene) bool {
		return canGoTo(s.board, s.pieces[0])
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
	claim.Loses: func(s scene) bool {
		isChoice := !slices.Contains([]claim.Variant{"", claim.AfterTrades, claim.InTheEnd, claim.Escaping}, s.Variant)
		return s.costs(s.side) && (isChoice || s.cannotKeepMainLoss(s.side, s.Step))
	},
	claim.CannotKeep:  func(s scene) bool { return s.board.Turn() == s.side && falls(s.board, s.pieces, 2) },
	claim.DoubleCheck: func(s scene) bool { return s.board.Checkers() == s.pieces[0].Bitboard()|s.pieces[1].Bitboard() },
	claim.GuardTaken: func(s scene) bool {
		return s.attacks(0, 1) && s.moveAt(s.Step+2).To() == s.pieces[1] && s.at(s.Step+1).PieceAt(s.pieces[0]) != s.board.PieceAt(s.pieces[0])
	},
	claim.GuardDrawn: func(s scene) bool {
		reply, target := s.moveAt(s.Step), square(s.Square)
		return reply.From() == s.pieces[0] && sees(s.board, reply.From(), target) && !sees(s.at(s.Step+1), reply.Landing(), target)
	},
	claim.GuardBlocked: func(s scene) bool {
		later := s.at(s.Step + 2)
		return s.attacks(0, 1) && later.PieceAt(s.pieces[0]) == s.board.PieceAt(s.pieces[0]) && !sees(later, s.pieces[0], s.pieces[1])
	},
	claim.Lured:     func(s scene) bool { return s.moved(0) && s.moveAt(s.Step-2).Landing() == s.pieces[0] },
	claim.InBetween: func(s scene) bool { return canGoTo(s.board, s.pieces[0]) && s.moveAt(s.Step+2).To() == s.pieces[0] },
	claim.Chased: func(s scene) bool {
		return s.moveAt(s.Step).From() == s.pieces[0] && sees(s.board, s.moveAt(s.Step-1).Landing(), s.pieces[0])
	},
	claim.ThreatensMove: func(s scene) bool {
		return s.board.Pass() && anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return m.From() == s.pieces[0] && m.To() == square(s.Square) && (s.Variant != claim.Attack || after.InCheck()) &&
				(s.Variant != claim.Taking || after.PieceAt(s.pieces[1]) != s.board.PieceAt(s.pieces[1]))
		})
	},
	claim.UnderThreat: func(s scene) bool { return s.board.Turn() != s.side },
	claim.NoThreat: func(s scene) bool {
		return !anyMove(s.board, func(_ rules.Move, after *rules.Position) bool { return isMated(after, 0) })
	},
	claim.InCheck: func(s scene) bool { return s.board.Checkers().Has(s.pieces[0]) },

	claim.LeftAttacked: func(s scene) bool {
		return s.attacks(1, 0) && s.at(0).PieceAt(s.pieces[0]) == s.board.PieceAt(s.pieces[0])
	},
	claim.Ignored:    func(s scene) bool { return s.board.Pass() && s.board.IsLegal(s.moveAt(0)) },
	claim.LeftGuard:  func(s scene) bool { return s.leaves(s.pieces[1]) },
	claim.LeftSquare: func(s scene) bool { return s.leaves(square(s.Square)) },
	claim.OpenedLine: func(s scene) bool {
		return s.attacks(1, 0) && slices.ContainsFunc(s.shown.Moves, func(m rules.Move) bool {
			return m.From() == s.pieces[1] && rules.Between(m.From(), m.To()).Has(s.pieces[0])
		})
	},
	claim.CutGuard: func(s scene) bool { return s.attacks(0, 1) && !sees(s.at(0), s.pieces[0], s.pieces[1]) },
	claim.TookRetreat: func(s scene) bool {
		return sees(s.board, s.pieces[0], square(s.Square)) && s.moveAt(s.Step).To() == square(s.Square)
	},
	claim.NeededToTake: func(s scene) bool {
		return anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return s.board.Captured(m) != rules.NoKind && after.PieceAt(s.pieces[0]) != s.board.PieceAt(s.pieces[0])
		})
	},
	claim.AheadInMaterial: func(s scene) bool { return lead(s.board, s.side) > 0 && lead(s.end(), s.side) > 0 },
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

// leaves reports whether the judged move takes the claim's first piece away from guarding a square.
func (s scene) leaves(guarded rules.Square) bool {
	m := s.moveAt(claim.BeforeMove)
	return m.From() == s.pieces[0] && sees(s.board, m.From(), guarded) && !sees(s.at(0), m.To(), guarded)
}

// cannotKeepMainLoss reports whether the cost's first piece is gone at a step, or falls by force.
func (s scene) cannotKeepMainLoss(loser rules.Color, step int) bool {
	if len(s.Cost.Lost) == 0 {
		return true
	}
	left := s.at(step).Pieces(loser, s.Cost.Lost[0].Rules())
	return left.Count() < s.at(0).Pieces(loser, s.Cost.Lost[0].Rules()).Count() || falls(s.at(step), slices.Collect(left.Squares()), 2)
}

// falls reports whether every move leaves one of some pieces to be taken, at once or after some checks and captures.
func falls(p *rules.Position, pieces []rules.Square, moves int) bool {
	return !anyMove(p, func(defence rules.Move, after *rules.Position) bool {
		now := slices.Collect((after.ByColor(p.Turn()) &^ p.ByColor(p.Turn())).Squares())
		if !slices.Contains(pieces, defence.From()) && !slices.Contains(pieces, defence.To()) {
			now = nil
		}
		now = append(now, pieces...)
		return !anyMove(after, func(m rules.Move, next *rules.Position) bool {
			takes := after.Captured(m) != rules.NoKind
			return takes && slices.Contains(now, m.To()) || moves > 0 && (takes || after.InCheck() || next.InCheck()) && falls(next, now, moves-1)
		})
	})
}

// costs compares the claim's cost to a side with the board on which the shown line ends.
func (s scene) costs(loser rules.Color) bool {
	start, end, listed := s.at(0), s.end(), 0
	if s.Cost.WithMove {
		start = s.at(claim.BeforeMove)
	}
	for side, kinds := range map[rules.Color][]term.Kind{loser: s.Cost.Lost, loser.Other(): s.Cost.Got} {
		for _, kind := range kinds {
			if start.Pieces(side, kind.Rules()).Count() <= end.Pieces(side, kind.Rules()).Count() {
				return false
			}
			listed += worth[kind.Rules()] * map[bool]int{true: 1, false: -1}[side == loser]
		}
	}
	return s.Cost.Pawns > 0 && s.Cost.Pawns == lead(start, loser)-lead(end, loser) &&
		(listed == s.Cost.Pawns || len(slices.Concat(s.Cost.Lost, s.Cost.Got)) == 0)
}
