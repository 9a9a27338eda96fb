package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// play is a clause such as "Black's knight can jump to e2".
func (s speaker) play(step int) string {
	if s.line.Moves[step].IsCastling() {
		return s.name(s.line.At[step].Turn()) + " " + s.can() + " castle"
	}
	return s.actor(step) + " " + s.can() + " " + s.action(step)
}

// actor names the piece that makes a step, with its square if a twin could make it too.
func (s speaker) actor(step int) string {
	p, m, kind := &s.line.At[step], s.line.Moves[step], s.line.Mover(step)
	switch {
	case s.hasTwin(step):
		return s.piece(p, m.From())
	case step >= 2 && s.line.Follow(s.line.Moves[0].From(), 0, step) == m.From() && s.line.Mover(0) == kind:
		return choose(p.Pieces(p.Turn(), kind).Count() > 1, "the same", s.owner(p.Turn())) + " " + kind.String()
	}
	return s.owner(p.Turn()) + " " + kind.String()
}

func (s speaker) hasTwin(step int) bool {
	p, m := &s.line.At[step], s.line.Moves[step]
	return slices.ContainsFunc(p.LegalMoves(), func(other rules.Move) bool {
		return other.To() == m.To() && other.From() != m.From() && p.PieceAt(other.From()) == p.PieceAt(m.From())
	})
}

// action says what a step does: the winner's after "can", the loser's after "if".
func (s speaker) action(step int) string {
	verb := func(plain, past string) string {
		return choose(step%2 == 0, plain, choose(s.missed, past, plain+"s"))
	}
	m, victim := s.line.Moves[step], s.line.Victim(step)
	var text string
	switch {
	case m.IsCastling():
		return verb("castle", "castled")
	case victim == rules.NoSquare:
		text = choose(s.line.Mover(step) == rules.Knight, verb("jump", "jumped"), verb("move", "moved")) + " to " + m.To().String()
	case s.line.TakesLastMover(step) && !s.isTakingBack(step-1):
		text = verb("take", "took") + choose(s.line.Victim(step-1) == rules.NoSquare, " it", " back")
	default:
		text = verb("take", "took") + " " + s.piece(&s.line.At[step], victim)
	}
	text += choose(m.IsEnPassant(), " en passant", "")
	if m.Promotion() != rules.NoKind {
		text += " (becoming a " + m.Promotion().String() + ")"
	}
	return text
}

func (s speaker) isTakingBack(step int) bool {
	return s.line.TakesLastMover(step) && s.line.Victim(step-1) != rules.NoSquare
}

// arriving returns the kind of piece that stands on a step's square after it.
func (s speaker) arriving(step int) rules.Kind {
	return s.line.At[step+1].PieceAt(s.line.Moves[step].Landing()).Kind()
}

func (s speaker) withCheck(step int) string { return choose(s.line.Checks(step), " with check", "") }

// piece is a phrase such as "your rook on a1". A king needs no square.
func (s speaker) piece(p *rules.Position, at rules.Square) string {
	piece := p.PieceAt(at)
	return s.owner(piece.Color()) + " " + piece.Kind().String() + choose(piece.Kind() == rules.King, "", " on "+at.String())
}

// pair names two pieces of one side, the more valuable first.
func (s speaker) pair(p *rules.Position, a, b rules.Square) string {
	first, second := p.PieceAt(a), p.PieceAt(b)
	switch {
	case first == second:
		return fmt.Sprintf("%s %ss on %s and %s", s.owner(first.Color()), first.Kind(), a, b)
	case second.Kind() == rules.Queen && p.Pieces(second.Color(), rules.Queen).Count() == 1:
		return s.piece(p, a) + " and queen"
	}
	return fmt.Sprintf("%s and %s %s on %s", s.piece(p, a), choose(s.isListener(first.Color()), "your", "the"), second.Kind(), b)
}

// toll is a sentence that says what a finding costs.
func (s speaker) toll(f tactic.Finding) string {
	return choose(f.Traded, "after the trades, ", "") + s.losing() + " " + spoils(f.Toll) + "."
}

// finalToll is the same for a cost that comes some moves after those told.
func (s speaker) finalToll(f tactic.Finding) string {
	return "in the end, " + s.losing() + " " + spoils(f.Toll) + "."
}

func (s speaker) losing() string {
	return choose(s.missed, "that would win", s.name(s.mover)+" "+s.verb(s.mover, "lose"))
}

// soToll is the same as the end of a sentence.
func (s speaker) soToll(f tactic.Finding) string {
	if f.Traded {
		return ". " + s.toll(f)
	}
	if s.missed {
		return ", winning " + spoils(f.Toll) + "."
	}
	return ", so " + s.toll(f)
}

// cost is the same after a subject such as "stopping it".
func (s speaker) cost(f tactic.Finding) string {
	return choose(s.missed, "would cost ", "costs ") + s.name(s.line.At[1].Turn()) + " " + spoils(f.Toll) + "."
}

// tollBeyond adds the toll unless it is just the piece that a step takes, which has been named.
func (s speaker) tollBeyond(f tactic.Finding, step int) string {
	taken := s.line.At[step].Captured(s.line.Moves[step])
	if f.Toll.IsOnly(taken) {
		// A later capture that is part of an exchange does not look like a gain unless the sentence says so.
		if step == 0 || !s.line.TakesLastMover(step+1) && !s.line.TakesLastMover(step) {
			return ""
		}
		f.Traded = s.line.TakesLastMover(step + 1)
	}
	return " " + s.toll(f)
}

// spoils is a phrase such as "the queen for a knight".
func spoils(toll tactic.Toll) string {
	const mostKinds = 4
	lost, got := kinds(toll.Lost), kinds(toll.Got)
	switch {
	case toll.Promoted || len(lost) == 0 || len(lost)+len(got) > mostKinds:
		return "material worth " + choose(toll.Pawns == 1, "a pawn", number(toll.Pawns)+" pawns")
	case len(got) == 0:
		return list(lost)
	}
	return list(lost) + " for " + list(got)
}

// kinds counts sorted pieces: "a rook", "two pawns".
func kinds(sorted []rules.Kind) (phrases []string) {
	for len(sorted) > 0 {
		kind, count := sorted[0], 1
		for count < len(sorted) && sorted[count] == kind {
			count++
		}
		phrases = append(phrases, choose(count == 1, choose(kind == rules.Queen, "the ", "a ")+kind.String(), number(count)+" "+kind.String()+"s"))
		sorted = sorted[count:]
	}
	return phrases
}

func list(phrases []string) string {
	last := len(phrases) - 1
	return choose(last == 0, "", strings.Join(phrases[:last], ", ")+" and ") + phrases[last]
}

func number(n int) string {
	if words := strings.Fields("zero one two three four five six seven eight nine ten"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func (s speaker) isListener(side rules.Color) bool { return s.listener == side.String() }

func (s speaker) name(side rules.Color) string {
	return choose(s.isListener(side), "you", capital(side.String()))
}

func (s speaker) owner(side rules.Color) string {
	return choose(s.isListener(side), "your", capital(side.String())+"'s")
}

func (s speaker) verb(side rules.Color, verb string) string {
	return verb + choose(s.isListener(side), "", "s")
}

func (s speaker) is() string  { return choose(s.missed, "was", "is") }
func (s speaker) can() string { return choose(s.missed, "could", "can") }

// sentences joins its parts and starts each sentence in them with a capital.
func sentences(parts ...string) string {
	all := strings.SplitAfter(strings.TrimSpace(strings.Join(parts, " ")), ". ")
	for i := range all {
		all[i] = capital(all[i])
	}
	return strings.Join(all, "")
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
