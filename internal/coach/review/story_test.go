package review

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// storyBy returns the story of a game in which White's score after each of Black's moves stays what
// it was after White's.
func storyBy(centipawns ...int) *Story {
	var positions []rules.Position
	var moves []Move
	var before Score
	for number, after := range centipawns {
		position, _, _ := rules.ParseFEN(fmt.Sprint("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 ", number+1))
		move := Move{Side: term.White, SAN: "h3", Before: before, After: Score{Centipawns: after}}
		move.Loss, move.Mark = Loss(before, move.After, rules.White), markOf(before, move.After, rules.White)
		if move.Mark.Serious() {
			move.Reason = &Reason{Motif: Fork}
		}
		before = move.After
		positions = append(positions, position, position)
		moves = append(moves, move, Move{Side: term.Black, SAN: "Nf6", Before: before, After: before, OnlyGood: number == 1})
	}
	return storyOf(positions, moves)
}

func TestTheStoryTellsHowTheGameWent(t *testing.T) {
	for want, story := range map[string]*Story{
		"The game turned on your move 3. h3. You played the opening poorly; Black played the opening well. One thing to work on: look for the forks": storyBy(0, 0, -500, -500),
		"No single move decided the game: your position slipped step by step from move 3 to move 7.":                                                 storyBy(0, -30, -60, -90, -120, -150, -190, -230, -270),
		"You had a winning position, and let it slip with 3. h3.":                                                                                    storyBy(400, 400, 0, 0),
		"The game stayed close all the way.": storyBy(0, 20, 0, -20),
	} {
		if got, err := story.Message(term.White).Word(); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("got %q, %v\nwant %q", got, err, want)
		}
	}
	if got := storyBy(0, 0, 0).Message(term.Black).String(); !strings.HasSuffix(got, "You found 2… Nf6, the only good move there.") {
		t.Error(got)
	}
	if storyBy(0, -900) != nil {
		t.Error("two moves have a story")
	}
}

func TestEveryCourseAndLessonIsWorded(t *testing.T) {
	for _, course := range []Course{Turned, SlowLoss, Tipped, LetSlip, OneSided, Close, Undecided} {
		for _, lesson := range append(slices.Collect(maps.Keys(lessons)), "threats") {
			showing := Showing{Grades: [3]Grade{Well, Unevenly, Poorly}, Lesson: lesson}
			story := Story{Course: course, Side: term.Black, At: &Moment{}, Until: &Moment{}, White: showing, Black: showing}
			for _, listener := range []term.Side{"", term.White, term.Black} {
				if _, err := story.Message(listener).Word(); err != nil {
					t.Error(err)
				}
			}
		}
	}
}
