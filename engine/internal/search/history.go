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

// history is what the search has learnt about moves and about its evaluation's errors.
type history struct {
	quiet        [2][64 * 64]counter
	noisy        [16][64][8]counter
	continuation [16][64]pieceToHistory // by the earlier move's piece and target
	// How far search results have differed from the evaluation, by side to move and by the pattern
	// of the pawns, of White's other pieces and of Black's.
	errors [2][3][1 << patternBits]counter
}

func (h *history) repliesTo(p *rules.Position, m rules.Move) *pieceToHistory {
	return &h.continuation[p.PieceAt(m.From())&15][m.To()]
}

func (h *history) repliesToPass(passer rules.Color) *pieceToHistory {
	return &h.continuation[rules.NoPiece][passer]
}

// quietHistory is the tables that bear on the quiet moves of one node.
type quietHistory struct {
	own                       *[64 * 64]counter
	lastMove, twoAgo, fourAgo *pieceToHistory
}

func (h *history) quietAt(f *frame) quietHistory {
	twoAgo := f.before.before
	return quietHistory{&h.quiet[f.position.Turn()], f.before.replies, twoAgo.replies, twoAgo.before.before.replies}
}

// fromTo numbers a move by its two squares, which are its low bits.
func fromTo(m rules.Move) int { return int(m) & (64*64 - 1) }

func (q *quietHistory) score(piece rules.Piece, m rules.Move) int {
	kind, to := piece.Kind(), m.To()
	return int(q.own[fromTo(m)]) + int(q.lastMove[kind][to]) + int(q.twoAgo[kind][to]) + int(q.fourAgo[kind][to]>>1)
}

func (q *quietHistory) add(piece rules.Piece, m rules.Move, bonus int) {
	kind := piece.Kind()
	q.own[fromTo(m)].add(bonus)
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

// reward favours the move that refuted a node over those that were tried before it.
func (h *history) reward(f *frame, best rules.Move, failed []rules.Move, depth int) {
	p, quiet := &f.position, h.quietAt(f)
	bonus := min(220*depth-100, 2000)
	bestIsQuiet := isQuiet(p, best)
	if bestIsQuiet {
		f.killer = best
		quiet.add(p.PieceAt(best.From()), best, bonus)
	} else {
		h.noisyAt(p, best).add(bonus)
	}
	for _, m := range failed {
		if !isQuiet(p, m) {
			h.noisyAt(p, m).add(-bonus)
		} else if bestIsQuiet {
			quiet.add(p.PieceAt(m.From()), m, -bonus)
		}
	}
}

// pattern hashes two sets of squares into an index of the error tables.
func pattern(a, b rules.Bitboard) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	mixed := uint64(a) * goldenRatio
	return (mixed ^ mixed>>29 ^ uint64(b)) * goldenRatio >> (64 - patternBits)
}

func (h *history) errorsAt(p *rules.Position) (pawns, white, black *counter) {
	tables := &h.errors[p.Turn()]
	allPawns, minors := p.ByKind(rules.Pawn), p.ByKind(rules.Knight)|p.ByKind(rules.Bishop)
	whites, blacks := p.ByColor(rules.White), p.ByColor(rules.Black)
	return &tables[0][pattern(allPawns&whites, allPawns)],
		&tables[1][pattern(whites&minors, whites&^allPawns)],
		&tables[2][pattern(blacks&minors, blacks&^allPawns)]
}

// correction returns how much the evaluation has lately fallen short in positions like this one.
func (h *history) correction(p *rules.Position) int {
	pawns, white, black := h.errorsAt(p)
	return (3*int(*pawns) + 2*int(*white) + 2*int(*black)) / 512
}

func (h *history) learnError(p *rules.Position, shortfall, depth int) {
	bonus := max(-historyLimit/5, min(historyLimit/5, shortfall*depth*3/2))
	pawns, white, black := h.errorsAt(p)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
}
