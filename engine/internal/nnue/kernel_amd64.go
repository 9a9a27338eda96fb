//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

// useAVX2 follows the processor. GODEBUG=cpu.avx2=off turns it off.
var useAVX2 = cpu.X86.HasAVX2

func addSub(dst, src, add, sub *Row) {
	if useAVX2 {
		addSubAVX2(dst, src, add, sub)
	} else {
		plainAddSub(dst, src, add, sub)
	}
}

func addSubSub(dst, src, add, sub, alsoSub *Row) {
	if useAVX2 {
		addSubSubAVX2(dst, src, add, sub, alsoSub)
	} else {
		plainAddSubSub(dst, src, add, sub, alsoSub)
	}
}

func sumRows(dst *Row, rows []*Row) {
	if useAVX2 {
		sumRowsAVX2(dst, rows)
	} else {
		plainSumRows(dst, rows)
	}
}

func roundWeights(row *Row) {
	if useAVX2 {
		roundWeightsAVX2(row)
	} else {
		plainRoundWeights(row)
	}
}

func activate(ours, theirs *Row, weights *[2]Row) int32 {
	if useAVX2 {
		return activateAVX2(ours, theirs, weights)
	}
	return plainActivate(ours, theirs, weights)
}

//go:noescape
func addSubAVX2(dst, src, add, sub *Row)

//go:noescape
func addSubSubAVX2(dst, src, add, sub, alsoSub *Row)

//go:noescape
func sumRowsAVX2(dst *Row, rows []*Row)

//go:noescape
func roundWeightsAVX2(row *Row)

//go:noescape
func activateAVX2(ours, theirs *Row, weights *[2]Row) int32
