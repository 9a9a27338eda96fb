package search

import "github.com/tabiya-chess/tabiya/rules"

const (
	historyLimit = 1 << 14
	patternBits  = 14
)

// counter is a running average of bonuses, within ±historyLimit.
type counter int16

func (c *counter) add(bonus int) {
	*c += counter(bonus - int(*c)*max(bonus, -bonus)/historyLimit)
}

// pieceToHistory is indexed by the mover's kind; the earlier move, which picks the table, tells the colour.
type pieceToHistory [8][64]counter

// fromToHistory is indexed by a move's squares, and by whether each is attacked.
type fromToHistory [64 * 64][4]counter

// history is what the search has learnt about moves and about its evaluation's errors. It holds the
// margins by value, because it lies in memory that can hold no pointer.
type history struct {
	learnt
	margins Margins
}

type learnt struct {
	quiet        [2]fromToHistory
	noisy        [16][64][8]counter
	continuation [16 * 64]pieceToHistory // by the earlier move's arrival
	// How far search results have differed from the evaluation, by side to move and by the pattern
	// of the pawns, of White's other pieces, of Black's and of the last two moves.
	errors [2][4][1 << patternBits]counter
}

// arrival numbers a move by its piece and its target.
type arrival uint16

func arrivalOf(p *rules.Position, m rules.Move) arrival {
	return arrival(p.PieceAt(m.From()))<<6 | arrival(m.To())
}

func arrivalOfPass(passer rules.Color) arrival { return arrival(rules.NoPiece)<<6 | arrival(passer) }

func (h *history) repliesAt(f *frame) *pieceToHistory { return &h.continuation[f.arrival&(16*64-1)] }

// quietHistory is the tables that bear on the quiet moves of one node.
type quietHistory struct {
	own                       *fromToHistory
	attacked                  rules.Bitboard
	lastMove, twoAgo, fourAgo *pieceToHistory
}

func (h *history) quietAt(f *frame) quietHistory {
	twoAgo := f.before.before
	return quietHistory{&h.quiet[f.position.Turn()], f.findThreats().any, h.repliesAt(f.before), h.repliesAt(twoAgo), h.repliesAt(twoAgo.before.before)}
}

// bySquares relies on a move's two squares being its low bits.
func (q *quietHistory) bySquares(m rules.Move) *counter {
	return &q.own[int(m)&(64*64-1)][q.attacked>>m.From()&1<<1|q.attacked>>m.To()&1]
}

func (q *quietHistory) score(piece rules.Piece, m rules.Move) int {
	kind, to := piece.Kind(), m.To()
	return int(*q.bySquares(m)) + int(q.lastMove[kind][to]) + int(q.twoAgo[kind][to]) + int(q.fourAgo[kind][to]>>1)
}

func (q *quietHistory) add(piece rules.Piece, m rules.Move, bonus int) {
	kind := piece.Kind()
	q.bySquares(m).add(bonus)
	q.lastMove[kind][m.To()].add(bonus)
	q.twoAgo[kind][m.To()].add(bonus)
	q.fourAgo[kind][m.To()].add(bonus)
}

func (h *history) noisyAt(p *rules.Position, m rules.Move) *counter {
	return &h.noisy[p.PieceAt(m.From())&15][m.To()][p.Captured(m)&7]
}

func isQuiet(p *rules.Position, m rules.Move) bool {
	return p.Captured(m) == rules.NoKind && m.Promotion() == rules.NoKind
}

func bonusFor(depth, perPly int) int { return min(2*depth-1, 18) * perPly / 2 }

// credit gives a bonus to the move being searched at a node, if it is quiet.
func (h *history) credit(f *frame, bonus int) {
	if p := &f.position; f.move != rules.NoMove && isQuiet(p, f.move) {
		quiet := h.quietAt(f)
		quiet.add(p.PieceAt(f.move.From()), f.move, bonus)
	}
}

// reward favours the move that refuted a node over those that were tried before it.
func (h *history) reward(f *frame, best rules.Move, failed []rules.Move, depth int) {
	p, quiet := &f.position, h.quietAt(f)
	bonus, malus := bonusFor(depth, h.margins.BonusPerPly), bonusFor(depth, h.margins.MalusPerPly)
	bestIsQuiet := isQuiet(p, best)
	if bestIsQuiet {
		f.killer = best
		quiet.add(p.PieceAt(best.From()), best, bonus)
	} else {
		h.noisyAt(p, best).add(bonus)
	}
	for _, m := range failed {
		if !isQuiet(p, m) {
			h.noisyAt(p, m).add(-malus)
		} else if bestIsQuiet {
			quiet.add(p.PieceAt(m.From()), m, -malus)
		}
	}
}

// pattern hashes two sets of squares into an index of the error tables.
func pattern(a, b rules.Bitboard) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	mixed := uint64(a) * goldenRatio
	return (mixed ^ mixed>>29 ^ uint64(b)) * goldenRatio >> (64 - patternBits)
}

func (h *history) errorsAt(f *frame) (pawns, white, black, moves *counter) {
	p := &f.position
	tables := &h.errors[p.Turn()]
	allPawns, minors := p.ByKind(rules.Pawn), p.ByKind(rules.Knight)|p.ByKind(rules.Bishop)
	whites, blacks := p.ByColor(rules.White), p.ByColor(rules.Black)
	return &tables[0][pattern(allPawns&whites, allPawns)],
		&tables[1][pattern(whites&minors, whites&^allPawns)],
		&tables[2][pattern(blacks&minors, blacks&^allPawns)],
		&tables[3][pattern(rules.Bitboard(f.before.arrival), rules.Bitboard(f.before.before.arrival))]
}

// correction returns how much the evaluation has lately fallen short in positions like this one.
func (h *history) correction(f *frame) int {
	pawns, white, black, moves := h.errorsAt(f)
	return (h.margins.PawnErrors*int(*pawns) + h.margins.PieceErrors*(int(*white)+int(*black)) + h.margins.MoveErrors*int(*moves)) / 4096
}

func (h *history) learnError(f *frame, shortfall, depth int) {
	bonus := max(-historyLimit/5, min(historyLimit/5, shortfall*depth*h.margins.ErrorLearning/8))
	pawns, white, black, moves := h.errorsAt(f)
	moves.add(bonus)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
}
