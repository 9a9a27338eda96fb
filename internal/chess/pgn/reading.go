package pgn

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// reading is one way to take a game's moves: from which position, and in which language.
type reading struct {
	start   rules.Position
	hasFEN  bool
	notes   []text.Message // about the FEN
	refusal *Refusal       // of the FEN or the variant
	letters *letters       // nil for English
}

// readGame reads the moves as the tags say, and in another way only where that alone is legal.
func (r *Reader) readGame() {
	r.tagged = taggedScore(strings.TrimSpace(r.entry.Game.Tag("Result")))
	r.mark()
	r.beforeMoves = r.entry
	asTagged := r.taggedReading()
	r.read(&asTagged, false)
	if r.inDoubt(&asTagged) && r.canRewind() {
		r.pinned = true
		asTagged = r.choose(asTagged)
		r.pinned = false
		r.read(&asTagged, false)
	}
	r.unmark()
	r.tagStart(&asTagged)
	r.settleResult()
}

func (r *Reader) inDoubt(asTagged *reading) bool {
	refusal := r.entry.Refusal
	return refusal == nil && r.sawP || refusal != nil && isMoveFault(refusal.Code) || r.disownsFEN(asTagged)
}

func isMoveFault(code string) bool {
	return code == IllegalMove || code == AmbiguousMove || code == UnknownPieceLetter
}

// disownsFEN reports whether a game has a FEN under [SetUp "0"].
func (r *Reader) disownsFEN(asTagged *reading) bool {
	return asTagged.hasFEN && r.entry.Game.Tag("SetUp") == "0" && !asTagged.start.Chess960() &&
		(asTagged.refusal == nil || asTagged.refusal.Code == BadFEN)
}

// choose tries each start in English, and then each in the other languages.
func (r *Reader) choose(asTagged reading) reading {
	starts := []reading{asTagged}
	if r.disownsFEN(&asTagged) {
		standard := reading{start: standardStart, notes: []text.Message{text.New("pgn.fen-ignored")}}
		if r.isLegal(&standard) && r.boardSign == nil {
			starts = []reading{standard, asTagged}
		} else {
			starts = append(starts, standard)
		}
	}
	if as960 := r.fenReading(rules.ParseFEN960); as960.start.CastlingRooks()&^asTagged.start.CastlingRooks() != 0 {
		as960.notes = append(as960.notes, text.New("pgn.chess960"))
		starts = append(starts, as960)
	}
	for _, start := range starts {
		if r.isLegal(&start) {
			return r.pawnOrKnight(start)
		}
	}
	for _, start := range starts {
		if local, found := r.inOneLanguage(start); found {
			return local
		}
	}
	return asTagged
}

// pawnOrKnight settles the letter P, which is a pawn to some and a knight to the Dutch. Whoever
// writes it for a pawn writes it for every pawn.
func (r *Reader) pawnOrKnight(english reading) reading {
	local := english
	if local.letters = dutch; !r.sawP || !r.isLegal(&local) {
		return english
	}
	for position, move := range r.entry.Game.Line().Steps() {
		if move != rules.NoMove && position.Pieces(position.Turn(), rules.Pawn).Has(move.From()) {
			return local
		}
	}
	english.refusal = r.refusal(UnknownPieceLetter, r.markLine, text.New("pgn.letters-unclear"))
	return english
}

// inOneLanguage counts languages that give the same main line as one, and of those takes the one
// that can read the most of the variations.
func (r *Reader) inOneLanguage(way reading) (best reading, found bool) {
	var mainLine []rules.Move
	mostMoves := 0
	for _, way.letters = range languages {
		if !r.isLegal(&way) {
			continue
		}
		if found && !slices.Equal(mainLine, r.entry.Game.Moves()) {
			way.letters, way.refusal = nil, r.refusal(UnknownPieceLetter, r.markLine, text.New("pgn.letters-unclear"))
			return way, true
		}
		if r.moves > mostMoves {
			best, found, mainLine, mostMoves = way, true, r.entry.Game.Moves(), r.moves
		}
	}
	return best, found
}

func (r *Reader) isLegal(way *reading) bool {
	r.read(way, true)
	return r.entry.Refusal == nil && r.entry.Plies > 0
}

// read reads the moves from their beginning. A trial stops at a refusal.
func (r *Reader) read(way *reading, trial bool) {
	r.rewind()
	r.entry = r.beforeMoves
	g := r.entry.Game
	tags := g.Tags
	g.Reset(way.start)
	g.Tags = tags
	if r.entry.Refusal == nil {
		r.entry.Refusal = way.refusal
	}
	r.entry.HasPosition = way.refusal == nil || isMoveFault(way.refusal.Code)
	for _, note := range way.notes {
		r.entry.warn(r.fenLine, note)
	}
	if l := way.letters; l != nil {
		r.warn("pgn.letters", "king", l[0], "queen", l[1], "rook", l[2], "bishop", l[3], "knight", l[4])
	}
	r.readMoves(way.letters, trial)
}

// taggedReading finds the start position from the Variant and FEN tags.
func (r *Reader) taggedReading() reading {
	switch variant := r.entry.Game.Tag("Variant"); variantNames[squeezed(variant)] {
	case ordinaryChess:
		return r.fenReading(rules.ParseFEN)
	case chess960:
		if r.entry.Game.Tag("FEN") == "" {
			r.entry.Game.SetTag("FEN", standardStart.FEN())
		}
		return r.fenReading(rules.ParseFEN960)
	default:
		return reading{start: standardStart, refusal: r.refusal(Variant, r.variantLine, text.New("pgn.variant", "name", excerpt(variant)))}
	}
}

func (r *Reader) fenReading(parse func(string) (rules.Position, []rules.Notice, error)) reading {
	fen := strings.TrimSpace(r.entry.Game.Tag("FEN"))
	if fen == "" || fen == "?" {
		return reading{start: standardStart}
	}
	start, notices, err := parse(fen)
	if fault, refused := errors.AsType[*rules.FENError](err); refused {
		code := BadFEN
		if fault.Code == Variant {
			code = Variant
		}
		cause := text.New("pgn.bad-fen", "code", fault.Code, "cause", notation.Message(err))
		return reading{start: standardStart, hasFEN: true, refusal: r.refusal(code, r.fenLine, cause)}
	}
	return reading{start: start, hasFEN: true, notes: notation.Notices(notices)}
}

// tagStart makes the tags agree with the start that was chosen.
func (r *Reader) tagStart(way *reading) {
	g := r.entry.Game
	if way.hasFEN && r.entry.HasPosition {
		for _, tag := range startTags(&way.start) {
			g.SetTag(tag.Name, tag.Value)
		}
	} else if !way.hasFEN && len(way.notes) > 0 {
		g.Tags = slices.DeleteFunc(g.Tags, func(tag tree.Tag) bool { return tag.Name == "FEN" || tag.Name == "SetUp" })
	}
}
