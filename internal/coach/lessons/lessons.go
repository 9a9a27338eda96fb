// Package lessons is the course, as data: each step is a position, a goal and its answers. The
// sentences are in the catalogue's area "lessons".
package lessons

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

//go:embed course.json
var course []byte

// Lesson is one idea in a few steps. Progress is stored by its id and the numbers of its steps.
type Lesson struct {
	ID      string `json:"id"`
	Chapter string `json:"chapter"`
	// Motifs are the kinds of mistake that the review sends here.
	Motifs []review.Motif `json:"motifs"`
	// Theme is that of the puzzles which follow the lesson, if any do.
	Theme string `json:"theme"`
	Steps []Step `json:"steps"`
}

// Step is a move to find, or a few in a row.
type Step struct {
	// FEN is empty for the start position. After holds moves that are played before the step begins.
	FEN   string `json:"fen"`
	After string `json:"after"`
	Goal  Goal   `json:"goal"`
	// Square is ringed. It is where the goals Reach and Take lead.
	Square string `json:"square"`
	// Sound says that a move which fits the goal must also give nothing away.
	Sound bool `json:"sound"`
	// Answers are lines in SAN that start with a move of the learner. "a|b" stands for either move,
	// and "--" for an opponent who waits.
	Answers []string `json:"answers"`
}

// All returns the lessons in the order in which they are taught.
var All = sync.OnceValue(func() (all []*Lesson) {
	if err := json.Unmarshal(course, &all); err != nil {
		panic(err)
	}
	return all
})

// Find returns the lesson with an id, or else the one on the motif of that name, or nil.
func Find(name string) (found *Lesson) {
	for _, l := range All() {
		if l.ID == name {
			return l
		}
		if slices.Contains(l.Motifs, review.Motif(name)) {
			found = l
		}
	}
	return found
}

// IsBasic reports whether the lesson teaches a rule, and so is needed before any puzzle.
func (l *Lesson) IsBasic() bool { return l.Chapter == "pieces" || l.Chapter == "rules" }

// Title names the lesson.
func (l *Lesson) Title() text.Message { return l.words("title") }

// Summary is what to remember of the lesson.
func (l *Lesson) Summary() text.Message { return l.words("summary") }

// Sentence introduces a step. They count from 0.
func (l *Lesson) Sentence(step int) text.Message { return l.words(strconv.Itoa(step + 1)) }

func (l *Lesson) words(part string) text.Message { return text.New("lessons." + l.ID + "." + part) }

// Attempt is a step as far as it has been solved.
type Attempt struct {
	Step
	Played line.Line
	// lines are what is left of the answers that begin with the moves so far.
	lines [][]rules.Move
}

// Begin sets a step up.
func (s Step) Begin() (a Attempt, err error) {
	start := rules.Start()
	if s.FEN != "" {
		if start, _, err = rules.ParseFEN(s.FEN); err != nil {
			return a, err
		}
	}
	a.Step = s
	if a.Played, err = line.Parse(start, strings.Fields(s.After)); err != nil {
		return a, err
	}
	for _, answer := range s.Answers {
		lines, err := expand(a.Played.Position(), strings.Fields(answer))
		if err != nil {
			return a, err
		}
		a.lines = append(a.lines, lines...)
	}
	return a, nil
}

// expand returns every line that an answer stands for.
func expand(position rules.Position, written []string) (lines [][]rules.Move, err error) {
	if len(written) == 0 {
		return [][]rules.Move{nil}, nil
	}
	for san := range strings.SplitSeq(written[0], "|") {
		move := rules.NoMove
		if san != "--" {
			if move, err = position.ParseMove(san); err != nil {
				return nil, err
			}
		}
		rests, err := expand(line.From(position, move).Position(), written[1:])
		if err != nil {
			return nil, err
		}
		for _, rest := range rests {
			lines = append(lines, append([]rules.Move{move}, rest...))
		}
	}
	return lines, nil
}

// Solved reports whether the last move of an answer has been made.
func (a *Attempt) Solved() bool { return len(a.lines) == 0 }

// Accepted returns the right moves, first the one that the lesson would show.
func (a *Attempt) Accepted() (moves []rules.Move) {
	for _, l := range a.lines {
		if !slices.Contains(moves, l[0]) {
			moves = append(moves, l[0])
		}
	}
	return moves
}

// MovesLeft is how many more moves of the learner the first answer has.
func (a *Attempt) MovesLeft() int { return (len(a.lines[0]) + 1) / 2 }

// Play makes a right move and the opponent's reply, and returns them. For any other move it returns nil.
func (a *Attempt) Play(move rules.Move) (made []rules.Move) {
	var rest [][]rules.Move
	for _, l := range a.lines {
		if l[0] == move {
			if made = l[:min(2, len(l))]; len(l) > 2 {
				rest = append(rest, l[2:])
			}
		}
	}
	if made != nil {
		a.Played, a.lines = a.Played.Then(made...), rest
	}
	return made
}
