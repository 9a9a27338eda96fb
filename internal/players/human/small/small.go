// Package small is a network with one hidden layer, for estimates that rest on a few dozen measured traits.
package small

import (
	"encoding/binary"
	"sync"
)

// Neurons is the width of the hidden layer.
const Neurons = 32

// Network holds a weight for each neuron and trait, and then the [Neurons] weights that add the neurons up.
type Network []float32

// New returns a network of zeros for a number of traits.
func New(traits int) Network { return make(Network, (traits+1)*Neurons) }

// Embedded returns a function that reads a file of [Network.Bytes] at its first call.
func Embedded(file []byte, traits int) func() (Network, error) {
	return sync.OnceValues(func() (Network, error) {
		n := New(traits)
		_, err := binary.Decode(file, binary.LittleEndian, []float32(n))
		return n, err
	})
}

// Bytes returns the network as a file.
func (n Network) Bytes() []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, []float32(n))
	return file
}

// Run returns the neurons' values and the estimate.
func (n Network) Run(traits []float32) (neurons [Neurons]float32, estimate float32) {
	for i := range neurons {
		for j, weight := range n[i*len(traits):][:len(traits)] {
			neurons[i] += weight * traits[j]
		}
		neurons[i] = max(0, neurons[i])
		estimate += neurons[i] * n[Neurons*len(traits)+i]
	}
	return neurons, estimate
}

// One is a trait that holds or does not.
func One(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
