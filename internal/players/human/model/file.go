package model

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/players/human/matrix"
)

// The file is the weights in blocks, each a float32 scale and then one signed byte a weight.
const blockBytes = 4 + matrix.Block

//go:embed weights.bin
var shipped []byte

// Shipped returns the model built into the program, which is unpacked on first use.
var Shipped = sync.OnceValues(func() (*Model, error) { return Decode(shipped) })

// Encode packs [Size] weights as a model file.
func Encode(weights []float32) []byte {
	data := make([]byte, 0, len(weights)/matrix.Block*blockBytes)
	for ; len(weights) > 0; weights = weights[matrix.Block:] {
		block, scale := weights[:matrix.Block], float32(1e-12)
		for _, weight := range block {
			scale = max(scale, max(weight, -weight)/math.MaxInt8)
		}
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(scale))
		for _, weight := range block {
			data = append(data, byte(int8(math.Round(float64(weight/scale)))))
		}
	}
	return data
}

// Decode unpacks a model file.
func Decode(data []byte) (*Model, error) {
	if want := Size() / matrix.Block * blockBytes; len(data) != want {
		return nil, fmt.Errorf("the move model has %d bytes, and its features need %d: train it again", len(data), want)
	}
	weights := make([]float32, 0, Size())
	for ; len(data) > 0; data = data[blockBytes:] {
		scale := math.Float32frombits(binary.LittleEndian.Uint32(data))
		for _, step := range data[4:blockBytes] {
			weights = append(weights, scale*float32(int8(step)))
		}
	}
	return Over(weights), nil
}
