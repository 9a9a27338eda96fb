package exchange

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestAtLeastTurnsAtTheExchangesValue(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		value           int
	}{
		{"a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100},
		{"a guarded pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400},
		{"a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
		{"two rooks each", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400},
		{"a king cannot take a guarded piece", "8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
		{"a quiet move onto a pawn's square", "4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -320},
		{"the queen declines to recapture", "3qk3/8/8/3p4/4P3/2N5/8/4K3 w", "exd5", 100},
		{"en passant opens the file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100},
		{"promoting into capture", "r3k3/1P6/8/8/8/8/8/4K3 w -", "b8=Q", -100},
	} {
		p := testfiles.Position(t, c.fen)
		m := testfiles.Moves(t, p, c.move)[0]
		if !AtLeast(&p, m, c.value) || AtLeast(&p, m, c.value+1) {
			t.Errorf("%s is not worth exactly %d", c.name, c.value)
		}
	}
}
