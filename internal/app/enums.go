package app

import (
	"strconv"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
)

// Enums returns the named strings that TypeScript gets as types.
func Enums() []any {
	return []any{
		enum(term.White, term.Black),
		enum(term.Pawn, term.Knight, term.Bishop, term.Rook, term.Queen, term.King),
		enum(term.WhiteWins, term.BlackWins, term.Drawn),
		enum(term.Checkmate, term.Stalemate, term.Insufficient, term.Threefold, term.FiftyMoves, term.Resigned, term.OutOfTime, term.DrawAgreed),
	}
}

// member has the fields that Wails looks for.
type member[T any] struct {
	Value  T
	TSName string
}

func enum[T ~string](values ...T) (members []member[T]) {
	for _, value := range values {
		members = append(members, member[T]{value, strconv.Quote(string(value))})
	}
	return members
}
