package learn

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Course is all that can be learnt, with the person's progress.
type Course struct {
	Lessons []Entry `json:"lessons"`
	Endings []Entry `json:"endings"`
	// NextLesson and NextEnding are missing once all are done.
	NextLesson *Entry `json:"nextLesson,omitempty"`
	NextEnding *Entry `json:"nextEnding,omitempty"`
	// Beginner is set for someone who is part of the way through the rules.
	Beginner bool `json:"beginner"`
}

// Entry is a lesson with its steps, or an ending, whose two steps are the colours.
type Entry struct {
	ID      string       `json:"id"`
	Title   text.Message `json:"title"`
	Chapter text.Message `json:"chapter"`
	Steps   int          `json:"steps"`
	Passed  int          `json:"passed"`
}

// Task is a step of a lesson, or an ending, as it stands.
type Task struct {
	// Node names this task at this position. Each command must quote it.
	Node  int64        `json:"node"`
	Title text.Message `json:"title"`
	Words text.Message `json:"words"`
	// Step counts from 1. It and Steps are 0 in an ending.
	Step  int        `json:"step"`
	Steps int        `json:"steps"`
	Side  term.Side  `json:"side" ts_type:"term.Side"`
	Board view.Board `json:"board"`
	// Ring is a square that the words are about.
	Ring string `json:"ring"`
	// Hint is the square of the piece to move, once asked for, and HintMove the move, once asked again.
	Hint     string     `json:"hint"`
	HintMove *view.Move `json:"hintMove,omitempty"`
	Status   string     `json:"status" ts_type:"'open' | 'solved'"`
	// Finish is set once a lesson's last step is solved.
	Finish *Finish `json:"finish,omitempty"`
}

// Finish is what a lesson ends in.
type Finish struct {
	Summary text.Message `json:"summary"`
	// Theme is that of the puzzles that follow, and Next the id of the next lesson. Either may be empty.
	Theme string `json:"theme"`
	Next  string `json:"next"`
}

// Reply answers every command of a task. It has the shape of a round's, so that the page plays both alike.
type Reply struct {
	Task    *Task         `json:"exercise,omitempty"`
	Refusal *view.Refusal `json:"refusal,omitempty"`
	// Line has the position after each move to play out: a move with its reply or its refutation.
	Line    []view.Frame `json:"line"`
	Verdict string       `json:"verdict,omitempty" ts_type:"'right' | 'wrong'"`
	// Reason says why a move is wrong, or how an ending stands after a right one.
	Reason *text.Message `json:"reason,omitempty"`
}

// The statuses and the verdicts.
const (
	Open, Solved = "open", "solved"
	Right, Wrong = "right", "wrong"
)
