package claim

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Tell returns the sentences as told to one side, or with no side to an onlooker. A missed line is
// told as what could have been.
func (a *Account) Tell(listener term.Side, missed bool) text.Message {
	sentences := make([]text.Message, len(a.Claims))
	for i, c := range a.Claims {
		sentences[i] = c.message(listener, missed)
	}
	return text.Sentences(sentences...)
}

// Person returns what a sentence calls a side: "you", "white" or "black".
func Person(side, listener term.Side) string {
	if side == listener {
		return "you"
	}
	return string(side)
}

// none is the argument for an empty code, which ICU cannot select.
const none = "none"

func (c Claim) message(listener term.Side, missed bool) text.Message {
	m := text.New("claim."+string(c.Kind), "who", Person(c.Side, listener), "foe", Person(c.Side.Other(), listener),
		"missed", missed, "variant", cmp.Or(c.Variant, none), "count", c.Count, "square", cmp.Or(c.Square, none))
	if c.Square != "" {
		m.Args["file"] = c.Square[:1]
	}
	for i, piece := range c.Pieces {
		n := strconv.Itoa(i + 1)
		m.Args["owner"+n], m.Args["piece"+n], m.Args["square"+n] = Person(piece.Side, listener), piece.Kind, piece.Square
	}
	for name, move := range map[string]*Move{"move": c.Move, "reply": c.Reply} {
		if move != nil {
			m.Args[name], m.Args[name+"Piece"], m.Args[name+"From"], m.Args[name+"To"] = text.Moves(move.SAN), move.Piece, move.From, move.To
			m.Args[name+"Action"], m.Args[name+"Check"], m.Args[name+"Twin"] = move.Action, move.Check, move.Twin
			m.Args[name+"Takes"], m.Args[name+"Becomes"] = cmp.Or(move.Takes, none), cmp.Or(move.Becomes, none)
		}
	}
	if c.Cost != nil {
		lostFits, gotFits := countKinds(m.Args, "lost", c.Cost.Lost), countKinds(m.Args, "got", c.Cost.Got)
		m.Args["pawns"], m.Args["listed"] = c.Cost.Pawns, lostFits && gotFits && len(c.Cost.Lost) > 0
	}
	return m
}

// countKinds passes the first two kinds with their numbers, and reports whether that is all.
func countKinds(args text.Args, name string, sorted []term.Kind) bool {
	for _, n := range []string{"1", "2"} {
		kind, count := term.Kind(none), 0
		if len(sorted) > 0 {
			kind = sorted[0]
			rest := slices.DeleteFunc(slices.Clone(sorted), func(other term.Kind) bool { return other == kind })
			count, sorted = len(sorted)-len(rest), rest
		}
		args[name+n], args[name+n+"Count"] = kind, count
	}
	return len(sorted) == 0
}
