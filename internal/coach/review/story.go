package review

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Story is how a game went on the board, whatever its result says.
type Story struct {
	Course Course `json:"course"`
	// Side is the side that lost the game or let it slip. It is empty in a close game.
	Side term.Side `json:"side,omitempty"`
	// At is the move where the game turned. In a slow loss it starts the decline, and Until ends it.
	At    *Moment `json:"at,omitempty"`
	Until *Moment `json:"until,omitempty"`

	White Showing `json:"white"`
	Black Showing `json:"black"`
}

// Course is the shape of a game.
type Course string

// The courses.
const (
	Turned    Course = "turned"    // on one mistake
	SlowLoss  Course = "slowLoss"  // with no mistake to blame
	Tipped    Course = "tipped"    // quickly, with no mistake to blame
	LetSlip   Course = "letSlip"   // a winning position, into a level one
	OneSided  Course = "oneSided"  // from the start
	Close     Course = "close"     // all the way
	Undecided Course = "undecided" // in the end, after some swings
)

// Moment is a move of the game.
type Moment struct {
	Ply    int    `json:"ply"`
	Number int    `json:"number"` // as in the game's notation
	SAN    string `json:"san"`
}

// Showing is how one side played.
type Showing struct {
	// Grades are for the opening, the middlegame and the ending, and empty for one that was not played.
	Grades [3]Grade `json:"grades"`
	// Lesson is what cost the most. It is empty if no move has a reason.
	Lesson Lesson `json:"lesson,omitempty"`
	// OnlyGood is the last move that was the only good one.
	OnlyGood *Moment `json:"onlyGood,omitempty"`
}

// Grade is how well a part of the game was played.
type Grade string

// The grades.
const (
	Well     Grade = "well"     // no mistake, and at most one inaccuracy in six moves
	Unevenly Grade = "unevenly" // between the two
	Poorly   Grade = "poorly"   // more than a blunder's worth given away in four moves
)

// Lesson is something to work on.
type Lesson string

var lessons = map[Lesson][]Motif{
	"loosePieces": {HangingPiece, Material},
	"tactics":     {Fork, Pin, Skewer, DiscoveredAttack, DoubleCheck, TrappedPiece, CapturingDefender, Deflection, Attraction, Intermezzo, Interference},
	"chances":     {MissedMate, MissedWin, MissedDraw, MissedThreat, MissedGain},
	"king":        {Mate, BackRankMate, MateThreat, KingSafety},
	"endings":     {Stalemate, Draw, Zugzwang, Ending},
	"pawns":       {Promotion, PassedPawn, WeakPawns, Centre},
	"pieces":      {Tempo, Activity, Development},
	"trades":      {BadTrade, BishopPair},
}

// IgnoresThreat reports whether the danger was there before the move, which did nothing about it.
func (r *Reason) IgnoresThreat() bool {
	return len(r.Claims) > 0 && (r.Claims[0].Kind == claim.Ignored || r.Claims[0].Kind == claim.LeftAttacked)
}

func lessonOf(reason *Reason) Lesson {
	if reason.IgnoresThreat() {
		return "threats"
	}
	for lesson, motifs := range lessons {
		if slices.Contains(motifs, reason.Motif) {
			return lesson
		}
	}
	return ""
}

const (
	shortestStory = 6 // half-moves
	// Win% under which a side has lost the game, and from which it is still in it.
	lostChances = 25
	fairChances = 45
	// A game in which nobody reaches this Win% is close.
	clearLead = 68
)

// storyOf is given the position before each move.
func storyOf(positions []rules.Position, moves []Move) *Story {
	if len(moves) < shortestStory {
		return nil
	}
	t := teller{positions, moves}
	story := t.course()
	story.White, story.Black = t.showing(rules.White), t.showing(rules.Black)
	return &story
}

type teller struct {
	positions []rules.Position
	moves     []Move
}

func (t teller) moment(index int) *Moment {
	return &Moment{index + 1, t.positions[index].MoveNumber(), t.moves[index].SAN}
}

// lastWith returns the index of the last move before which a side had some Win%, or -1.
func (t teller) lastWith(side rules.Color, chances float64) int {
	index := len(t.moves) - 1
	for index >= 0 && t.moves[index].Before.WinPercent(side) < chances {
		index--
	}
	return index
}

// costliest returns the index of a side's worst mistake or blunder in a range of moves, or -1.
func (t teller) costliest(side rules.Color, first, last int) int {
	worst := -1
	for i := max(0, first); i <= last; i++ {
		if m := t.moves[i]; m.Side.Color() == side && m.Mark.Serious() && (worst < 0 || m.Loss > t.moves[worst].Loss) {
			worst = i
		}
	}
	return worst
}

func (t teller) course() Story {
	last, sides := len(t.moves)-1, []rules.Color{rules.White, rules.Black}
	for _, side := range sides {
		if t.moves[last].After.WinPercent(side) < lostChances {
			return t.loss(side)
		}
	}
	story := Story{Course: Close}
	for _, side := range sides {
		won := t.lastWith(side, winningChances)
		slip := t.costliest(side, won, min(won+1, last))
		if won >= 0 && slip >= 0 && won > t.lastWith(side.Other(), winningChances) && t.moves[last].After.WinPercent(side) < betterChances {
			return Story{Course: LetSlip, Side: term.SideOf(side), At: t.moment(slip)}
		}
		if t.lastWith(side, clearLead) >= 0 || t.moves[last].After.WinPercent(side) > clearLead {
			story.Course = Undecided
		}
	}
	return story
}

// loss looks at the moves from the last in which a side was in the game to the first that left it lost.
func (t teller) loss(side rules.Color) Story {
	first := t.lastWith(side, fairChances)
	if first < 0 {
		return Story{Course: OneSided, Side: term.SideOf(side)}
	}
	last := first
	for t.moves[last].After.WinPercent(side) >= lostChances {
		last++
	}
	// A move is to blame if it did half of the damage, or there was no time for a slow loss.
	const shortestDecline = 8
	worst := t.costliest(side, first-2, last)
	fall := t.moves[first].Before.WinPercent(side) - t.moves[last].After.WinPercent(side)
	if worst >= 0 && (2*t.moves[worst].Loss >= fall || last-first < shortestDecline) {
		return Story{Course: Turned, Side: term.SideOf(side), At: t.moment(worst)}
	}
	if last-first < shortestDecline {
		return Story{Course: Tipped, Side: term.SideOf(side), At: t.moment(last)}
	}
	return Story{Course: SlowLoss, Side: term.SideOf(side), At: t.moment(first), Until: t.moment(last)}
}

func (t teller) showing(side rules.Color) (showing Showing) {
	var phases [3][]Move
	phase, costs := strategy.Opening, map[Lesson]float64{}
	for i, move := range t.moves {
		phase = phase.At(&t.positions[i])
		if move.Side.Color() != side || move.UCI == nullMove {
			continue
		}
		// Once the game is decided no move loses much, which is not good play.
		if chances := move.Before.WinPercent(side); chances >= lostChances/2 || move.Mark != "" {
			phases[phase] = append(phases[phase], move)
		}
		if move.OnlyGood {
			showing.OnlyGood = t.moment(i)
		}
		if move.Reason != nil && lessonOf(move.Reason) != "" {
			lesson := lessonOf(move.Reason)
			if costs[lesson] += max(move.Loss, inaccuracyLoss); costs[lesson] > costs[showing.Lesson] {
				showing.Lesson = lesson
			}
		}
	}
	for phase, moves := range phases {
		showing.Grades[phase] = gradeOf(moves)
	}
	return showing
}

func gradeOf(moves []Move) Grade {
	const fewestMoves = 3
	marked, serious, lost := 0, false, 0.0
	for _, move := range moves {
		if move.Mark != "" {
			marked, serious, lost = marked+1, serious || move.Mark.Serious(), lost+move.Loss
		}
	}
	switch {
	case !serious && len(moves) < fewestMoves:
		return ""
	case !serious && 6*marked <= len(moves):
		return Well
	case serious && 4*lost > blunderLoss*float64(len(moves)):
		return Poorly
	}
	return Unevenly
}

// Message returns the story as told to one side, or with no side to an onlooker, who hears the
// lesson of the side that went wrong.
func (s *Story) Message(listener term.Side) text.Message {
	course := text.New("story."+string(s.Course), "who", claim.Person(cmp.Or(s.Side, term.White), listener), "side", s.Side)
	s.At.describe(course, "at")
	s.Until.describe(course, "until")
	sentences := []text.Message{course}

	showings, first := map[term.Side]Showing{term.White: s.White, term.Black: s.Black}, cmp.Or(listener, term.White)
	if grades := gradesMessage(first, listener, showings); grades != nil {
		sentences = append(sentences, *grades)
	}
	pupil := cmp.Or(listener, s.Side, term.White)
	if listener == "" && showings[pupil].Lesson == "" {
		pupil = pupil.Other()
	}
	if lesson := showings[pupil].Lesson; lesson != "" {
		sentences = append(sentences, text.New("story.lesson-"+string(lesson), "who", claim.Person(pupil, listener)))
	}
	for _, side := range []term.Side{first, first.Other()} {
		if good := showings[side].OnlyGood; good != nil && (listener == "" || side == listener) {
			praise := text.New("story.onlyGood", "who", claim.Person(side, listener), "side", side)
			good.describe(praise, "at")
			return text.Sentences(append(sentences, praise)...)
		}
	}
	return text.Sentences(sentences...)
}

// describe adds the move to a message, with a prefix to the names of its arguments.
func (m *Moment) describe(message text.Message, prefix string) {
	if m != nil {
		message.Args[prefix+"Move"], message.Args[prefix+"Number"] = text.Moves(m.SAN), m.Number
	}
}

// gradesMessage tells how both sides played, or returns nil if one has too few moves.
func gradesMessage(first, listener term.Side, showings map[term.Side]Showing) *text.Message {
	message := text.Message{ID: "story.grades", Args: text.Args{}}
	for i, side := range []term.Side{first, first.Other()} {
		n, graded, grades := strconv.Itoa(i+1), 0, map[Grade]bool{}
		for phase, grade := range showings[side].Grades {
			if grade != "" {
				graded, grades[grade] = graded+1, true
				slot := n + string(rune('a'+graded-1))
				message.Args["phase"+slot], message.Args["grade"+slot] = []string{"opening", "middlegame", "ending"}[phase], grade
			}
		}
		if graded == 0 {
			return nil
		}
		message.Args["who"+n], message.Args["phases"+n] = claim.Person(side, listener), graded
		message.Args["same"+n] = graded > 1 && len(grades) == 1
	}
	return &message
}
