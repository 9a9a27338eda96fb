package claimcheck

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/rules"
)

var purposes = map[claim.Kind]func(scene) bool{
	claim.Threatens: acts,
	claim.DrawsBy: func(s scene) bool {
		ending := s.game.Upto(len(s.game.Moves) - 1).Then(s.moveAt(0)).Game().Ending()
		return acts(s) && (s.Variant == "" || term.EndingOf(ending) == term.Ending(s.Variant))
	},
	claim.MeetsThreat: func(s scene) bool { return lead(s.end(), s.side) >= lead(s.board, s.side) },
	claim.IsStrongest: acts,
	claim.GivesMate: func(s scene) bool {
		return s.end().Ending() == rules.Checkmate && s.end().Turn() != s.side && (s.Count == 0 || len(s.shown.Moves) == 2*s.Count-1)
	},
	claim.Wins: func(s scene) bool {
		return s.costs(s.side.Other()) && (s.Variant == claim.BestDefence || s.cannotKeepMainLoss(s.side.Other(), 1))
	},
	claim.Captures: func(s scene) bool {
		return s.at(1).PieceAt(s.pieces[0]) != s.board.PieceAt(s.pieces[0]) &&
			(s.Variant != claim.Trade || lead(s.at(2), s.side) == lead(s.board, s.side))
	},
	claim.Queens: func(s scene) bool { return s.Move.Becomes != "" },
	claim.Saves: func(s scene) bool {
		now := s.pieces[0]
		if now == s.moveAt(0).From() {
			now = s.landing()
		}
		return attackers(s.board, s.pieces[0], s.side.Other()) != 0 && (!isFree(s.at(1), now) || lead(s.end(), s.side) > lead(s.board, s.side)) &&
			(s.Variant != claim.Protecting || sees(s.at(1), s.landing(), now))
	},
	claim.StopsMate: func(s scene) bool {
		return s.board.Pass() && (s.Count == 0 || matesByChecks(s.board)) && !matesByChecks(s.at(1))
	},
	claim.Stops: func(s scene) bool {
		to := square(s.Square)
		return !anyMove(s.at(1), func(m rules.Move, after *rules.Position) bool {
			return m.From() == s.pieces[0] && m.To() == to && !canGoTo(after, to)
		})
	},
	claim.KeepsGuard: func(s scene) bool {
		return s.attacks(0, 1) && attackers(s.at(1), s.pieces[1], s.side)&s.at(1).ByKind(s.Pieces[0].Kind.Rules()) != 0
	},
	claim.Guards: func(s scene) bool {
		return sees(s.at(1), s.landing(), s.pieces[0]) && attackers(s.at(1), s.pieces[0], s.side.Other()) != 0 &&
			attackers(s.at(1), s.pieces[0], s.side).Count() > attackers(s.board, s.pieces[0], s.side).Count()
	},
	claim.Unpins: func(s scene) bool { return shielded(s.at(1), s.pieces[0]) < shielded(s.board, s.pieces[0]) },
	claim.Hits: func(s scene) bool {
		if s.Variant == claim.Uncovering {
			return attackers(s.at(1), s.pieces[0], s.side)&^attackers(s.board, s.pieces[0], s.side)&^s.landing().Bitboard() != 0
		}
		return sees(s.at(1), s.landing(), s.pieces[0])
	},
	claim.Keeps:       func(s scene) bool { return result(s.at(1), s.side) == s.Variant },
	claim.CastlesKing: func(s scene) bool { return s.moveAt(0).IsCastling() },
	claim.Develops:    func(s scene) bool { return developed(s.at(1), s.side) > developed(s.board, s.side) },
	claim.Improves: func(s scene) bool {
		after, at := s.at(1), s.landing()
		return map[claim.Kind]bool{
			claim.PassedPawn: isPassed(after, at), claim.CentreLost: centre.Has(at), claim.Outpost: pawnsAhead(after, at, -1, 1) == 0,
			claim.OpenFile: isOpen(after, at.File()), claim.SeventhRank: at.Rank() == 6-5*int(s.side),
			claim.ActiveKing: fromCentre(at) < fromCentre(s.pieces[0]), claim.KingAttacked: nearKing(after, at),
			claim.Active: safeSquares(after, at) > safeSquares(s.board, s.pieces[0]),
		}[claim.Kind(s.Variant)]
	},
	claim.Prepares: func(s scene) bool {
		return (s.moveAt(2).From() == s.pieces[0] || s.moveAt(2).From() == s.landing()) && s.moveAt(2).To() == square(s.Square)
	},
	claim.OffersTrade: func(s scene) bool { return s.Pieces[0].Kind == s.Move.Piece && sees(s.at(1), s.pieces[0], s.landing()) },
	claim.Frees:       func(s scene) bool { return safeSquares(s.at(1), s.pieces[0]) > safeSquares(s.board, s.pieces[0]) },
	claim.GainsSpace:  func(s scene) bool { return s.landing().Rank() >= 4 == (s.side == rules.White) },
	claim.LeavesCheck: func(s scene) bool { return s.board.InCheck() },
	claim.GivesCheck:  func(s scene) bool { return s.at(1).InCheck() },
}

func (s scene) landing() rules.Square { return s.moveAt(0).Landing() }

// isFree reports whether the side to move can take a piece with nothing to take back.
func isFree(p *rules.Position, at rules.Square) bool {
	return anyMove(p, func(m rules.Move, after *rules.Position) bool { return m.To() == at && !canGoTo(after, at) })
}

// matesByChecks reports whether the side to move mates within three checks.
func matesByChecks(p *rules.Position) bool {
	return anyMove(p, func(_ rules.Move, after *rules.Position) bool { return after.InCheck() && isMated(after, 2) })
}

// shielded returns the greatest kind that an enemy would attack if a piece were not there.
func shielded(p *rules.Position, at rules.Square) (most rules.Kind) {
	side := p.PieceAt(at).Color()
	for behind := range p.ByColor(side).Squares() {
		if p.Attackers(behind, p.Occupied()&^at.Bitboard())&^p.Attackers(behind, p.Occupied())&p.ByColor(side.Other()) != 0 {
			most = max(most, p.PieceAt(behind).Kind())
		}
	}
	return most
}
