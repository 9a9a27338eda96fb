// Package playout sets up textbook endings, defends them, and notices when their result is thrown away.
package playout

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Aim is what the player has to do.
type Aim string

// The aims.
const (
	Mate    Aim = "mate"
	Convert Aim = "convert" // win, as far as a decisive lead
	Hold    Aim = "hold"    // draw
)

// Ending is a family of positions. Progress is stored by its id.
type Ending struct {
	ID  string
	Aim Aim
	// layouts place the men with White to move. "Kb1-c2" is a white king somewhere on those four squares.
	// With more than four men, every position that a layout allows must have the aim's result.
	layouts []string
	// sharp asks for a position in which most moves throw the result away.
	sharp bool
}

// All has the endings, easiest first.
var All = []Ending{
	{"twoRooks", Mate, []string{"Ka1-h2 Ra1-d2 Re1-h2 kc4-f6"}, false},
	{"queen", Mate, []string{"Ka1-h2 Qa1-h2 kc4-f6"}, false},
	{"rook", Mate, []string{"Ka1-h2 Ra1-h2 kc4-f6"}, false},
	{"pawn", Convert, []string{"Ka2-e5 Pb2-d4 ka6-f8"}, true},
	{"holdPawn", Hold, []string{"Ka1-f3 pb4-d6 ka4-e7"}, true},
	{"queenPawn", Convert, []string{"Ke6-h8 Qa6-h8 pb2 ka1-c2", "Ka7-h8 Qa6-h8 pd2 kc1-e2"}, false},
	{"rookPawn", Convert, []string{"Ka6-h8 Ra6-h8 pb3-d4 ka3-e5"}, true},
	{"philidor", Hold, []string{"Kd1 Rg4-h4 pd5 kc5 ra2-b2", "Kd1 Rg8-h8 pd4 kc4 ra2-b2", "Kd1 Rg7-h7 pd4 ke4 ra2-b2", "Kc1 Rg7-h8 pc4 kb4 re2-f2"}, false},
	{"lucena", Convert, []string{"Kb8 Pb7 Rc1 kd7-d8 ra2-a3", "Kc8 Pc7 Rd1 ke7-e8 rb2-b3", "Kd8 Pd7 Re1 kf7-f8 rc2-c3"}, false},
	{"bishops", Mate, []string{"Ka1-h2 Ba1-d2 Be1-h2 kc4-f6"}, false},
	{"bishopKnight", Mate, []string{"Kc3-f4 Ba1-h2 Na1-h3 kb6-g8"}, false},
}

// Find returns the ending with an id, or nil.
func Find(id string) *Ending {
	if at := slices.IndexFunc(All, func(e Ending) bool { return e.ID == id }); at >= 0 {
		return &All[at]
	}
	return nil
}

// Title names the ending.
func (e *Ending) Title() text.Message { return text.New("endings." + e.ID + ".title") }

// Advice says what to do, and how.
func (e *Ending) Advice() text.Message { return text.New("endings." + e.ID + ".advice") }

func (e *Ending) result() engine.Verdict {
	if e.Aim == Hold {
		return engine.Draw
	}
	return engine.Win
}

// Deal returns a position of the ending, on either wing, with the player to move.
func (e *Ending) Deal(player rules.Color, random *rand.Rand) rules.Position {
	for {
		setup := arrange(e.layouts[random.IntN(len(e.layouts))], player, random)
		if position, _, err := rules.ParseFEN(setup.FEN()); err == nil && e.suits(&position) {
			return position
		}
	}
}

func arrange(layout string, player rules.Color, random *rand.Rand) rules.Setup {
	setup := rules.Setup{Turn: player, EnPassant: rules.NoSquare, MoveNumber: 1}
	mirrored := random.IntN(2) == 0
	between := func(low, high int, reversed bool) int {
		at := low + random.IntN(high-low+1)
		if reversed {
			return 7 - at
		}
		return at
	}
	for man := range strings.FieldsSeq(layout) {
		first, _ := rules.ParseSquare(man[1:3])
		last, _ := rules.ParseSquare(man[len(man)-2:])
		side, letter := player, strings.ToUpper(man[:1])
		if letter != man[:1] {
			side = player.Other()
		}
		square := rules.NewSquare(between(first.File(), last.File(), mirrored), between(first.Rank(), last.Rank(), player == rules.Black))
		if setup.Pieces[square] != rules.NoPiece {
			return arrange(layout, player, random)
		}
		setup.Pieces[square] = rules.NewPiece(side, rules.Pawn+rules.Kind(strings.Index("PNBRQK", letter)))
	}
	return setup
}

// suits reports whether a position is quiet, and has the ending's result where the tables can tell.
func (e *Ending) suits(p *rules.Position) bool {
	moves, keeping := p.LegalMoves(), 0
	for _, move := range moves {
		if p.Captured(move) != rules.NoKind {
			return false
		}
		if opposite(engine.ExactVerdict(new(p.After(move)))) == e.result() {
			keeping++
		}
	}
	return !p.InCheck() && (engine.ExactVerdict(p) == engine.Unknown ||
		engine.ExactVerdict(p) == e.result() && (!e.sharp || 3*keeping <= len(moves)))
}

// opposite returns a verdict as the other side sees it.
func opposite(v engine.Verdict) engine.Verdict {
	switch v {
	case engine.Win:
		return engine.Loss
	case engine.Loss:
		return engine.Win
	}
	return v
}
