package nnue

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/platform/hugepage"
)

//go:embed network.bin
var embedded []byte

// Embedded returns the network that is built into the program, which is unpacked on first use.
var Embedded = sync.OnceValue(func() *Network {
	network := hugepage.New[Network]()
	if err := network.UnmarshalBinary(embedded); err != nil {
		panic(fmt.Errorf("network.bin: %w", err))
	}
	return network
})

// firstLine is the text that begins a file. The fields of [Network] follow in order, little-endian.
func firstLine(weights []byte) string {
	return fmt.Sprintf("Tabiya network: inputs %d, width %d, outputs %d, scales %d %d %d, crc32 %08x\n",
		Inputs, Width, Outputs, HiddenScale, StoredOutputScale, CentipawnsPerOutput, crc32.ChecksumIEEE(weights))
}

// MarshalBinary returns the network's file.
func (n *Network) MarshalBinary() ([]byte, error) {
	weights, err := binary.Append(nil, binary.LittleEndian, n)
	return append([]byte(firstLine(weights)), weights...), err
}

// UnmarshalBinary reads a file. It refuses one that is damaged or has another shape.
func (n *Network) UnmarshalBinary(file []byte) error {
	named, weights, _ := bytes.Cut(file, []byte("\n"))
	if want := strings.TrimSpace(firstLine(weights)); string(named) != want {
		return fmt.Errorf("it begins %.100q, and not %q", named, want)
	}
	if len(weights) != binary.Size(n) {
		return errors.New("its length does not fit its shape")
	}
	_, err := binary.Decode(weights, binary.LittleEndian, n)
	return err
}
