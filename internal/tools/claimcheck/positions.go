package claimcheck

import (
	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/rules"
)

var positions = map[claim.Kind]func(scene) bool{
	claim.Spoils: func(s scene) bool {
		return map[[2]claim.Variant]claim.Variant{
			{claim.Won, claim.Level}: claim.WonToDrawn, {claim.Won, claim.Lost}: claim.WonToLost, {claim.Level, claim.Lost}: claim.DrawnToLost,
		}[[2]claim.Variant{result(s.at(claim.BeforeMove), s.side), result(s.board, s.side)}] == s.Variant
	},
	claim.EndsAs:     func(s scene) bool { return result(s.board, s.side) == s.Variant },
	claim.PawnEnding: func(s scene) bool { return officers(s.board) == 0 && officers(s.at(claim.BeforeMove)) > 0 },
	claim.Opposition: func(s scene) bool {
		return s.board.Turn() == s.side && distance(s.pieces[0], s.pieces[1]) == 2 &&
			(s.pieces[0].File() == s.pieces[1].File() || s.pieces[0].Rank() == s.pieces[1].Rank())
	},
	claim.Outrun: func(s scene) bool {
		goal := rules.NewSquare(s.pieces[0].File(), 7*int(s.side))
		return isPassed(s.board, s.pieces[0]) && distance(s.pieces[1], goal) > min(5, distance(s.pieces[0], goal))
	},
	claim.Zugzwang: func(s scene) bool { return s.board.Turn() == s.side && !s.board.InCheck() },

	claim.CannotCastle: func(s scene) bool {
		return s.board.CastlingRooks()&s.board.ByColor(s.side) == 0 && s.start().CastlingRooks()&s.start().ByColor(s.side) != 0 &&
			s.board.Pieces(s.side.Other(), rules.Queen) != 0 && 3 <= s.pieces[0].File() && s.pieces[0].File() <= 5
	},
	claim.CoverLost: func(s scene) bool {
		cover := func(p *rules.Position) (nearest int) {
			for pawn := range pawnsOn(p, s.side, square(s.Square).File()).Squares() {
				nearest = max(nearest, 8-distance(pawn, s.pieces[0]))
			}
			return nearest
		}
		return distance(square(s.Square), s.pieces[0]) == 1 && cover(s.board) < cover(s.start())
	},
	claim.Isolated: func(s scene) bool {
		return pawnsOn(s.board, s.side, s.pieces[0].File()-1)|pawnsOn(s.board, s.side, s.pieces[0].File()+1) == 0
	},
	claim.Doubled: func(s scene) bool {
		return s.pieces[0].File() == s.pieces[1].File() && pawnsOn(s.start(), s.side, s.pieces[0].File()).Count() < 2
	},
	claim.PairLost: func(s scene) bool {
		return s.start().Pieces(s.side, rules.Bishop).Count() > 1 && s.board.Pieces(s.side, rules.Bishop).Count() < 2
	},
	claim.ShutIn: func(s scene) bool { return safeSquares(s.board, s.pieces[0]) <= 4 },
	claim.NoSafeSquare: func(s scene) bool {
		return !anyMove(s.board, func(m rules.Move, after *rules.Position) bool {
			return m.From() == s.pieces[0] && !canGoTo(after, m.To())
		})
	},
	claim.Retreats: func(s scene) bool {
		m := s.moveAt(claim.BeforeMove)
		return m.To() == s.pieces[0] && m.To() < m.From() == (s.side == rules.White) && safeSquares(s.board, m.To()) < safeSquares(s.start(), m.From())
	},
	claim.WalksAway:     func(s scene) bool { return s.board.InCheck() && s.moveAt(0).From() == s.board.King(s.side) },
	claim.StaysInMiddle: func(s scene) bool { return 3 <= s.pieces[0].File() && s.pieces[0].File() <= 5 },
	claim.GetsCastled:   func(s scene) bool { return s.moveAt(0).IsCastling() },
	claim.StaysAtHome: func(s scene) bool {
		return s.pieces[0].Rank() == 7*int(s.side) && worth[s.Pieces[0].Kind.Rules()] == 3 && developed(s.board, s.side) <= developed(s.start(), s.side)
	},
	claim.KingAttacked: func(s scene) bool {
		return nearKing(s.board, s.pieces[0]) && nearKing(s.board, s.pieces[1]) && s.pieces[0] != s.pieces[1]
	},
	claim.PassedPawn: func(s scene) bool { return isPassed(s.board, s.pieces[0]) },
	claim.Undeveloped: func(s scene) bool {
		return s.pieces[0].Rank() == 7*int(s.side) && developed(s.board, s.side) < developed(s.board, s.side.Other())
	},
	claim.CentreLost: func(s scene) bool {
		return centre.Has(s.pieces[0]) && (s.board.Pieces(s.side, rules.Pawn)&centre).Count() < (s.board.Pieces(s.side.Other(), rules.Pawn)&centre).Count()
	},
	claim.Outpost:     func(s scene) bool { return pawnsAhead(s.board, s.pieces[0], -1, 1) == 0 },
	claim.OpenFile:    func(s scene) bool { return isOpen(s.board, s.pieces[0].File()) },
	claim.SeventhRank: func(s scene) bool { return s.pieces[0].Rank() == 1+5*int(s.side) },
	claim.Active: func(s scene) bool {
		for earlier := range s.start().Pieces(s.side.Other(), s.Pieces[0].Kind.Rules()).Squares() {
			if safeSquares(s.start(), earlier) < safeSquares(s.board, s.pieces[0]) {
				return true
			}
		}
		return false
	},
	claim.ActiveKing:   func(s scene) bool { return fromCentre(s.pieces[0]) < fromCentre(s.board.King(s.side)) },
	claim.TradesBehind: func(s scene) bool { return lead(s.board, s.side) < 0 && officers(s.board) < officers(s.start()) },
}

const centre rules.Bitboard = 0x1818 << 24

// start returns the board before the judged move.
func (s scene) start() *rules.Position { return s.at(claim.BeforeMove) }

func result(p *rules.Position, side rules.Color) claim.Variant {
	results := map[engine.Verdict]claim.Variant{engine.Win: claim.Won, engine.Draw: claim.Level, engine.Loss: claim.Lost}
	if p.Turn() != side {
		results[engine.Win], results[engine.Loss] = claim.Lost, claim.Won
	}
	return results[engine.ExactVerdict(p)]
}

func officers(p *rules.Position) int {
	return (p.Occupied() &^ p.ByKind(rules.Pawn) &^ p.ByKind(rules.King)).Count()
}

func distance(a, b rules.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

func fromCentre(at rules.Square) int {
	least := 7
	for middle := range centre.Squares() {
		least = min(least, distance(at, middle))
	}
	return least
}

func pawnsOn(p *rules.Position, side rules.Color, file int) (pawns rules.Bitboard) {
	for pawn := range p.Pieces(side, rules.Pawn).Squares() {
		if pawn.File() == file {
			pawns |= pawn.Bitboard()
		}
	}
	return pawns
}

func isOpen(p *rules.Position, file int) bool {
	return pawnsOn(p, rules.White, file)|pawnsOn(p, rules.Black, file) == 0
}

// pawnsAhead counts the enemy pawns in front of a piece, on files at some offsets from its own.
func pawnsAhead(p *rules.Position, at rules.Square, offsets ...int) (count int) {
	side := p.PieceAt(at).Color()
	for _, offset := range offsets {
		for pawn := range pawnsOn(p, side.Other(), at.File()+offset).Squares() {
			if pawn.Rank() != at.Rank() && pawn.Rank() > at.Rank() == (side == rules.White) {
				count++
			}
		}
	}
	return count
}

func isPassed(p *rules.Position, pawn rules.Square) bool {
	return p.PieceAt(pawn).Kind() == rules.Pawn && pawnsAhead(p, pawn, -1, 0, 1) == 0
}

// safeSquares counts where a piece can go without being taken by a pawn.
func safeSquares(p *rules.Position, at rules.Square) (count int) {
	side := p.PieceAt(at).Color()
	for to := range (rules.Attacks(p.PieceAt(at), at, p.Occupied()) &^ p.ByColor(side)).Squares() {
		if attackers(p, to, side.Other())&p.ByKind(rules.Pawn) == 0 {
			count++
		}
	}
	return count
}

func nearKing(p *rules.Position, at rules.Square) bool {
	for seen := range rules.Attacks(p.PieceAt(at), at, p.Occupied()).Squares() {
		if distance(seen, p.King(p.PieceAt(at).Color().Other())) <= 1 {
			return true
		}
	}
	return false
}

// developed counts a side's knights and bishops that are off its first rank.
func developed(p *rules.Position, side rules.Color) int {
	return ((p.Pieces(side, rules.Knight) | p.Pieces(side, rules.Bishop)) &^ (0xff << (56 * int(side)))).Count()
}
