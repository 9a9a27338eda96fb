// Package term spells sides, kinds of piece, results and endings as stored data, messages and the
// page have them. The empty value of each means none.
package term

import "github.com/tabiya-chess/tabiya/rules"

// Side is White or Black.
type Side string

// The sides.
const (
	White Side = "white"
	Black Side = "black"
)

// SideOf returns the side that has a colour.
func SideOf(color rules.Color) Side { return Side(color.String()) }

// Color returns the side's colour.
func (s Side) Color() rules.Color {
	if s == Black {
		return rules.Black
	}
	return rules.White
}

// Other returns the opposing side.
func (s Side) Other() Side { return SideOf(s.Color().Other()) }

// Kind is a piece without its side.
type Kind string

// The kinds of piece.
const (
	Pawn   Kind = "pawn"
	Knight Kind = "knight"
	Bishop Kind = "bishop"
	Rook   Kind = "rook"
	Queen  Kind = "queen"
	King   Kind = "king"
)

// KindOf spells a kind of piece.
func KindOf(kind rules.Kind) Kind { return Kind(kind.String()) }

// Rules returns the kind as package rules has it, and [rules.NoKind] for an unknown word.
func (k Kind) Rules() rules.Kind {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		if KindOf(kind) == k {
			return kind
		}
	}
	return rules.NoKind
}

// Result is a game's result as PGN writes it.
type Result string

// The results.
const (
	WhiteWins  Result = "1-0"
	BlackWins  Result = "0-1"
	Drawn      Result = "1/2-1/2"
	Unfinished Result = "*"
)

// WinFor returns the result with which a side wins, or a draw for no side.
func WinFor(side Side) Result {
	return map[Side]Result{White: WhiteWins, Black: BlackWins, "": Drawn}[side]
}

// Ending is why a game is over.
type Ending string

// The endings. The board shows all but the last three.
const (
	Checkmate    Ending = "checkmate"
	Stalemate    Ending = "stalemate"
	Insufficient Ending = "insufficient"
	Threefold    Ending = "threefold"
	FiftyMoves   Ending = "fifty"
	Resigned     Ending = "resigned"
	OutOfTime    Ending = "time"
	DrawAgreed   Ending = "agreed"
)

// EndingOf spells an ending that the board shows.
func EndingOf(ending rules.Ending) Ending {
	if ending == rules.NoEnding {
		return ""
	}
	return Ending(ending.String())
}
