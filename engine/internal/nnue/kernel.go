package nnue

// The plain kernels define the results. Assembly must match them bit for bit, overflow included.

func plainAddSub(dst, src, add, sub *Row) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub[i]
	}
}

func plainAddSubSub(dst, src, add, sub, alsoSub *Row) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub[i] - alsoSub[i]
	}
}

func plainSumRows(dst *Row, rows []*Row) {
	*dst = Row{}
	for _, row := range rows {
		for i := range dst {
			dst[i] += row[i]
		}
	}
}

func plainRoundWeights(row *Row) {
	for i, fine := range row {
		row[i] = int16(max(-largestWeight, min(largestWeight, (int32(fine)+1<<(fineBits-1))>>fineBits)))
	}
}

func plainActivate(ours, theirs *Row, weights *[2]Row) int32 {
	var sum int32
	for i := range ours {
		a, b := max(0, min(HiddenScale, int32(ours[i]))), max(0, min(HiddenScale, int32(theirs[i])))
		sum += int32(int16(a)*weights[0][i])*a + int32(int16(b)*weights[1][i])*b
	}
	return sum
}
