package table

import "github.com/tabiya-chess/tabiya/rules"

// Block holds a value above zero for each placing of the last two men.
type Block [64 * 64]uint8

// Mask holds the cells of a block that matter: squares of the last man, by the square of the one before.
type Mask [64]rules.Bitboard

// A block is packed as the answers to guesses at each value. The first guesses are the values with
// either man a file or a rank back, and the rest fan out from those. A guess's context is which of
// ten such neighbours agree with it.
const (
	neighbours = 10
	lateGuess  = 2  // guesses from this one on share their contexts
	farGuess   = 63 // likewise, for guesses that no neighbour agrees with
	// Contexts is the number of kinds of guess.
	Contexts = (lateGuess+1)<<neighbours + farGuess + 1
)

// Odds is the chance, in 65,536ths, that a guess is right in each context.
type Odds [Contexts]uint16

// Oracle says whether a guess at a cell is right.
type Oracle interface {
	IsRight(context, cell int, guess uint8) bool
}

// Steps within a block that has a border of zeros before each of its four dimensions.
const (
	file, rank, rowFile, rowRank = 1, 9, 9 * 9, 9 * 9 * 9
	borderedCells                = 9 * rowRank
)

// Guess finds the values of the masked cells by asking an oracle. Packing and unpacking both use it,
// so they ask the same questions.
func (b *Block) Guess(mask *Mask, oracle Oracle) {
	var known [borderedCells]uint8
	for cell := range b {
		at := (cell>>9+1)*rowRank + (cell>>6&7+1)*rowFile + (cell>>3&7+1)*rank + cell&7 + 1
		near := [4]uint8{known[at-file], known[at-rowFile], known[at-rank], known[at-rowRank]}
		value := uint8(1)
		for _, v := range near {
			if v != 0 {
				value = v
				break
			}
		}
		if mask[cell>>6].Has(rules.Square(cell & 63)) {
			around := uint64(near[0]) | uint64(near[1])<<8 | uint64(near[2])<<16 | uint64(near[3])<<24 |
				uint64(known[at-file-rowFile])<<32 | uint64(known[at-file-rowRank])<<40 |
				uint64(known[at-rank-rowFile])<<48 | uint64(known[at-rank-rowRank])<<56
			corners := uint64(known[at-file-rank]) | uint64(known[at-rowFile-rowRank])<<8
			if !oracle.IsRight(agreeing(around, corners, value), cell, value) {
				value = guessAgain(oracle, cell, value, near, around, corners)
			}
		}
		known[at], b[cell] = value, value
	}
}

func guessAgain(oracle Oracle, cell int, first uint8, near [4]uint8, around, corners uint64) uint8 {
	var tried [256]bool
	tried[0], tried[first] = true, true
	guesses := 1
	for step := -len(near); step < 2*len(tried); step++ {
		guess := first + uint8((step/2+1)*(step&1*2-1))
		if step < 0 {
			guess = near[step+len(near)]
		}
		if tried[guess] || guess > largestValue {
			continue
		}
		context := (lateGuess+1)<<neighbours + min(max(step, 0), farGuess)
		if agree := agreeing(around, corners, guess); agree != 0 {
			context = min(guesses, lateGuess)<<neighbours + agree
		}
		if oracle.IsRight(context, cell, guess) {
			return guess
		}
		tried[guess] = true
		guesses++
	}
	panic("an ending table is damaged")
}

// largestValue is above any distance, and keeps the top bit of a byte clear.
const largestValue = 127

// agreeing returns a bit for each of the eight bytes of around, and two of corners, that equals a value.
func agreeing(around, corners uint64, value uint8) int {
	const ones, tops, gather = 0x0101010101010101, 0x8080808080808080, 0x0002040810204081
	spread := uint64(value) * ones
	return int((tops-(around^spread))&tops*gather>>56 | (tops-(corners^spread))&0x8080*gather>>56<<8)
}
