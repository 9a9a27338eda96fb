package rules

import "testing"

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func BenchmarkPerft(b *testing.B) {
	start := Start()
	for _, c := range []struct {
		name, fen string
		depth     int
		nodes     uint64
	}{{"start", start.FEN(), 6, 119060324}, {"kiwipete", kiwipete, 5, 193690690}} {
		b.Run(c.name, func(b *testing.B) {
			p, _, _ := ParseFEN(c.fen)
			for b.Loop() {
				if got := p.Perft(c.depth); got != c.nodes {
					b.Fatalf("counted %d, want %d", got, c.nodes)
				}
			}
			b.ReportMetric(float64(c.nodes)*float64(b.N)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
