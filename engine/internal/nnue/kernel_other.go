//go:build (!amd64 && !arm64) || purego

package nnue

func addSub(dst, src, add, sub *Row)                    { plainAddSub(dst, src, add, sub) }
func addSubSub(dst, src, add, sub, alsoSub *Row)        { plainAddSubSub(dst, src, add, sub, alsoSub) }
func sumRows(dst *Row, rows []*Row)                     { plainSumRows(dst, rows) }
func roundWeights(row *Row)                             { plainRoundWeights(row) }
func activate(ours, theirs *Row, weights *[2]Row) int32 { return plainActivate(ours, theirs, weights) }
