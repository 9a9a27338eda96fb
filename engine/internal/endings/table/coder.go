package table

import "math"

// interval is the state of a binary arithmetic coder. Each answer keeps the part of it that the
// answer's odds earn, and a top byte on which both ends agree is settled.
type interval struct{ low, high uint32 }

func (v *interval) split(odds uint16) uint32 {
	return v.low + uint32(uint64(v.high-v.low)*uint64(odds)>>16)
}

func (v *interval) keep(right bool, split uint32) {
	if right {
		v.high = split
	} else {
		v.low = split + 1
	}
}

func (v *interval) settled() bool { return (v.low^v.high)>>24 == 0 }
func (v *interval) shift()        { v.low, v.high = v.low<<8, v.high<<8|0xff }

type packer struct {
	interval
	odds   *Odds
	values *Block
	packed []byte
}

func (p *packer) IsRight(context, cell int, guess uint8) bool {
	right := p.values[cell] == guess
	for p.keep(right, p.split(p.odds[context])); p.settled(); p.shift() {
		p.packed = append(p.packed, byte(p.low>>24))
	}
	return right
}

// Pack returns the masked cells as bytes.
func (b *Block) Pack(mask *Mask, odds *Odds) []byte {
	p := packer{interval: interval{high: math.MaxUint32}, odds: odds, values: b}
	new(Block).Guess(mask, &p)
	return append(p.packed, byte(p.low>>24)+1)
}

// Unpacker reads packed blocks. It is a type so that a caller can keep one and allocate nothing.
type Unpacker struct {
	interval
	odds   *Odds
	packed []byte
	window uint32 // the next four bytes, with zeros after the last
}

// Unpack undoes [Block.Pack].
func (u *Unpacker) Unpack(b *Block, packed []byte, mask *Mask, odds *Odds) {
	*u = Unpacker{interval: interval{high: math.MaxUint32}, odds: odds, packed: packed}
	for range 4 {
		u.advance()
	}
	b.Guess(mask, u)
}

// IsRight implements [Oracle].
func (u *Unpacker) IsRight(context, _ int, _ uint8) bool {
	split := u.split(u.odds[context])
	right := u.window <= split
	for u.keep(right, split); u.settled(); u.shift() {
		u.advance()
	}
	return right
}

func (u *Unpacker) advance() {
	if u.window <<= 8; len(u.packed) > 0 {
		u.window, u.packed = u.window|uint32(u.packed[0]), u.packed[1:]
	}
}
