package main

import (
	"io"
	"strings"
	"testing"
)

// BenchmarkProfile is the work that `make profile` records for profile-guided builds: what takes
// the two programs' time, in about those proportions.
func BenchmarkProfile(b *testing.B) {
	const game = "[Event \"Profile\"]\n[Result \"*\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Na5 6. Bb5+ c6 " +
		"7. dxc6 bxc6 8. Be2 h6 9. Nf3 e4 10. Ne5 Bd6 11. d4 exd3 12. Nxd3 Qc7 13. b3 O-O 14. Bb2 Ne4 15. Nc3 Nxc3 *\n\n"
	for b.Loop() {
		for _, args := range [][]string{{"bench"}, {"bench"}, {"bench"}, {"perft", "6"}, {"perft", "--fen", benchPositions[4], "5"}, {"pgn", "-"}} {
			if status := run(b.Context(), &console{in: strings.NewReader(strings.Repeat(game, 50000)), out: io.Discard, err: io.Discard}, args); status != 0 {
				b.Fatalf("%v ended with status %d", args, status)
			}
		}
	}
}
