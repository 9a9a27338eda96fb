package matrix

import "math"

func positives(places []uint16, values, dense []float32) (count int) {
	for i, value := range dense {
		// Writing every entry, and keeping it by counting, spares a branch that cannot be predicted.
		places[count], values[count] = uint16(i), value
		if int32(math.Float32bits(value)) > 0 {
			count++
		}
	}
	return count
}

func gatherPlain(sum, table []float32, rows []uint16, scales []float32) {
	for i, row := range rows {
		for j, value := range table[int(row)*len(sum):][:len(sum)] {
			sum[j] += scales[i] * value
		}
	}
}

func scatterPlain(dense, table []float32, rows []uint16, scales []float32) {
	for i, row := range rows {
		target := table[int(row)*len(dense):][:len(dense)]
		for j, value := range dense {
			target[j] += scales[i] * value
		}
	}
}

func dotsPlain(dense, table []float32, rows []uint16, out []float32) {
	for _, row := range rows {
		var sum float32
		for j, value := range table[int(row)*len(dense):][:len(dense)] {
			sum += dense[j] * value
		}
		out[row] = sum
	}
}

func rectifiedDotPlain(dense, weights []float32) (sum float32) {
	for i, value := range dense {
		sum += max(value, 0) * weights[i]
	}
	return sum
}
