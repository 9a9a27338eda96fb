//go:build !purego

package nnue

// Every arm64 processor has NEON.

//go:noescape
func addSub(dst, src, add, sub *Row)

//go:noescape
func addSubSub(dst, src, add, sub, alsoSub *Row)

//go:noescape
func sumRows(dst *Row, rows []*Row)

//go:noescape
func roundWeights(row *Row)

//go:noescape
func activate(ours, theirs *Row, weights *[2]Row) int32
