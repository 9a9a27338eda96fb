package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/review/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// speaker puts a line of play into words. Every sentence of a review is in this file.
type speaker struct {
	line     *tactic.Line
	mover    rules.Color // the side that went wrong
	missed   bool        // the line is one that the mover could have played
	listener string      // the side that is called "you", if any
}

// comment is the note on a marked move in PGN.
func comment(move Move) string {
	text := capital(string(move.Mark)) + ". "
	if move.Reason != nil {
		text += move.Reason.Text + " "
	}
	return text + "Better was " + move.BestSAN + "."
}

func (s speaker) finding(f tactic.Finding) string {
	var opening string
	if s.missed {
		opening = s.name(s.mover) + " missed a chance."
	}
	switch f.Device {
	case tactic.Mate, tactic.BackRankMate:
		return sentences(opening, s.mate(f))
	case tactic.Promotion:
		return sentences(opening, s.promotion(f))
	}
	return sentences(opening, s.leadUp(f.Step)+s.device(f))
}

// leadUp tells the moves before a step, and leaves a sentence open for it.
func (s speaker) leadUp(step int) string {
	if step == 0 {
		return ""
	}
	first := s.play(0) + s.withCheck(0) + ". "
	if step > 2 {
		return first + number(step/2) + " moves later, "
	}
	reply := s.actor(1) + " " + s.action(1, "s")
	if s.line.Victim(1) == s.line.Moves[0].Landing() {
		reply = s.actor(1) + " takes " + choose(s.line.Victim(0) == rules.NoSquare, "it", "back")
	}
	return first + "if " + reply + ", "
}

func (s speaker) device(f tactic.Finding) string {
	after, play := &s.line.At[f.Step+1], s.play(f.Step)
	target := func(i int) string { return s.piece(after, f.Targets[i]) }
	switch f.Device {
	case tactic.FreeCapture:
		return fmt.Sprintf("nothing %s %s, so %s %s take it.%s", choose(s.missed && f.Step == 0, "protected", "protects"),
			s.piece(&s.line.At[f.Step], f.Targets[0]), s.actor(f.Step), s.can(), s.tollBeyond(f, f.Step))
	case tactic.Fork:
		return fmt.Sprintf("%s and attack %s at once%s", play, s.pair(after, f.Targets[0], f.Targets[1]), s.soToll(f))
	case tactic.Pin:
		return fmt.Sprintf("%s and pin %s, which is then stuck in front of %s. %s", play, target(0), target(1), s.toll(f))
	case tactic.PinAttack:
		return fmt.Sprintf("%s and attack %s, which is pinned in front of %s. %s", play, target(0), target(1), s.toll(f))
	case tactic.PinnedGuard:
		if len(f.Targets) > 2 {
			play += " and attack " + s.pair(after, f.Targets[2], f.Targets[3]) + " at once"
		}
		return fmt.Sprintf("%s. %s %s pinned to %s and %s take the %s%s", play, target(0), choose(s.missed, "was", "is"),
			target(1), choose(s.missed, "could not", "cannot"), s.arriving(f.Step), choose(s.missed, ". "+s.toll(f), s.soToll(f)))
	case tactic.Skewer:
		front := after.PieceAt(f.Targets[0]).Kind()
		return fmt.Sprintf("%s and %s %s. When the %s moves away, %s behind it falls.%s", play,
			choose(front == rules.King, "check", "attack"), target(0), front, target(1), s.tollBeyond(f, f.Step+2))
	case tactic.Discovery:
		return s.discovery(f)
	case tactic.Trap:
		return fmt.Sprintf("%s, and then %s is trapped: it has no safe square to go to. %s", play, target(0), s.toll(f))
	case tactic.MateThreat:
		return fmt.Sprintf("%s and threaten checkmate on %s. %s stop it, but %s %s.", play, f.Targets[0],
			s.name(after.Turn())+" "+s.can(), choose(s.missed, "would lose", s.verb(after.Turn(), "lose")), spoils(f.Toll))
	}
	return play + "." + s.tollBeyond(f, f.Step)
}

func (s speaker) discovery(f tactic.Finding) string {
	after := &s.line.At[f.Step+1]
	helper := fmt.Sprintf("the %s on %s", after.PieceAt(f.Helper).Kind(), f.Helper)
	if after.PieceAt(f.Targets[0]).Kind() != rules.King {
		return fmt.Sprintf("%s%s, which clears the way for %s to take %s.%s", s.play(f.Step), s.withCheck(f.Step),
			helper, s.piece(after, f.Targets[0]), s.tollBeyond(f, f.Step+2))
	}
	text := s.play(f.Step) + " and uncover a check from " + helper
	if len(f.Targets) > 1 {
		text += fmt.Sprintf(". The %s also attacks %s", s.arriving(f.Step), s.piece(after, f.Targets[1]))
	}
	return text + s.soToll(f)
}

func (s speaker) promotion(f tactic.Finding) string {
	last, winner := s.line.Moves[f.Step], s.line.At[0].Turn()
	pawn := s.piece(&s.line.At[0], f.Helper)
	text := fmt.Sprintf("%s %s reach %s and become a %s.", pawn, s.can(), last.To(), last.Promotion())
	if s.line.Moves[0].From() != f.Helper {
		text = s.play(0) + s.withCheck(0) + ". " + choose(f.Step == 2, "then ", "after that, ") + text
	}
	if !f.Toll.Promoted {
		text += fmt.Sprintf(" Getting rid of it %s %s %s.", choose(s.missed, "would cost", "costs"), s.name(winner.Other()), spoils(f.Toll))
	}
	return text
}

func (s speaker) mate(f tactic.Finding) string {
	end := &s.line.At[f.Step+1]
	text := s.play(0) + " and give checkmate."
	if f.Step > 0 {
		text = fmt.Sprintf("%s%s and force checkmate in %s moves.", s.play(0), s.withCheck(0), number(f.Step/2+1))
	}
	if f.Device == tactic.BackRankMate {
		onlyPawns := !slices.ContainsFunc(f.Targets, func(at rules.Square) bool { return end.PieceAt(at).Kind() != rules.Pawn })
		text += fmt.Sprintf(" %s king %s stuck on the back rank, behind its own %s.", s.owner(end.Turn()),
			choose(f.Step > 0, choose(s.missed, "would end up", "ends up"), choose(s.missed, "was", "is")), choose(onlyPawns, "pawns", "pieces"))
	}
	return text
}

func (s speaker) stalemate() string {
	return sentences(s.owner(s.mover.Other()) + " king is not in check, and " + s.noMove(s.mover.Other()))
}

func (s speaker) stalemateAhead() string {
	steps := len(s.line.Moves)
	return sentences(s.leadUp(steps+steps%2) + s.noMove(s.line.At[steps].Turn()))
}

func (s speaker) noMove(side rules.Color) string {
	return s.name(side) + choose(s.isListener(side), " have", " has") + " no move to make. That is stalemate, so the game is a draw."
}

func (s speaker) perpetual() string {
	return sentences(s.play(0) + " and keep on checking " + s.owner(s.mover) + " king, which makes the game a draw.")
}

func (s speaker) draw(ending rules.Ending) string {
	cause := map[rules.Ending]string{
		rules.ThreefoldRepetition:  "the same position has now come up three times",
		rules.FiftyMoves:           "fifty moves have gone by with no capture and no pawn move",
		rules.InsufficientMaterial: "neither side has enough pieces left to give checkmate",
	}[ending]
	return sentences(cause+", so the game is a draw.", s.play(0)+" instead.")
}

// positional owns up to having nothing to show. It is given the mover's Win% before and after.
func (s speaker) positional(before, after float64) string {
	const worseChances = 100 - betterChances
	mover, opponent := s.owner(s.mover), s.mover.Other()
	var change string
	switch {
	case after >= betterChances:
		change = "gives away part of " + mover + " advantage"
	case after < worseChances && before < worseChances:
		change = "makes " + mover + " difficult position worse"
	case after < worseChances:
		change = "gives " + s.name(opponent) + " the better position"
	case before >= betterChances:
		change = "lets " + mover + " advantage slip"
	default:
		change = "makes things easier for " + s.name(opponent)
	}
	return sentences("this move "+change+", though there is no simple way to show why.",
		s.play(0)+s.withCheck(0)+choose(s.line.Victim(0) == rules.NoSquare, " in reply.", "."))
}

// play is a clause such as "Black's knight can jump to e2".
func (s speaker) play(step int) string {
	return s.actor(step) + " " + s.can() + " " + s.action(step, "")
}

// actor names the piece that makes a step, with its square if a twin could make it too.
func (s speaker) actor(step int) string {
	p, m, kind := &s.line.At[step], s.line.Moves[step], s.line.Mover(step)
	hasTwin := slices.ContainsFunc(p.LegalMoves(), func(other rules.Move) bool {
		return other.To() == m.To() && other.From() != m.From() && p.PieceAt(other.From()).Kind() == kind
	})
	switch {
	case hasTwin:
		return s.piece(p, m.From())
	case step >= 2 && s.line.Follow(s.line.Moves[0].From(), 0, step) == m.From() && s.line.Mover(0) == kind:
		return "the same " + kind.String()
	}
	return s.owner(p.Turn()) + " " + kind.String()
}

// action says what a step does, with an ending for its verb.
func (s speaker) action(step int, ending string) string {
	m, victim := s.line.Moves[step], s.line.Victim(step)
	text := choose(s.line.Mover(step) == rules.Knight, "jump", "move") + ending + " to " + m.To().String()
	switch {
	case m.IsCastling():
		return "castle" + ending
	case victim != rules.NoSquare:
		text = "take" + ending + " " + s.piece(&s.line.At[step], victim) + choose(m.IsEnPassant(), " en passant", "")
	}
	if m.Promotion() != rules.NoKind {
		text += " (becoming a " + m.Promotion().String() + ")"
	}
	return text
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
	return fmt.Sprintf("%s and the %s on %s", s.piece(p, a), second.Kind(), b)
}

// toll is a sentence that says what a finding costs.
func (s speaker) toll(f tactic.Finding) string {
	if s.missed {
		return "that would win " + spoils(f.Toll) + "."
	}
	return s.name(s.mover) + " " + s.verb(s.mover, "lose") + " " + spoils(f.Toll) + "."
}

// soToll is the same as the end of a sentence.
func (s speaker) soToll(f tactic.Finding) string {
	if s.missed {
		return ", winning " + spoils(f.Toll) + "."
	}
	return ", so " + s.toll(f)
}

// tollBeyond adds the toll unless it is just the piece that a step takes, which has been named.
func (s speaker) tollBeyond(f tactic.Finding, step int) string {
	taken := s.line.At[step].Captured(s.line.Moves[step])
	if len(f.Toll.Got) == 0 && slices.Equal(f.Toll.Lost, []rules.Kind{taken}) && !f.Toll.Promoted {
		return ""
	}
	return " " + s.toll(f)
}

// spoils is a phrase such as "the queen for a knight".
func spoils(toll tactic.Toll) string {
	const mostKinds = 3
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
		phrases = append(phrases, choose(count == 1, "a "+kind.String(), number(count)+" "+kind.String()+"s"))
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
