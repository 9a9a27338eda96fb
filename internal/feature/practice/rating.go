package practice

import (
	"math"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/glicko"
)

// The player's rating is Glicko-2, with each puzzle a rating period of its own.
const (
	// firstRating is low, since a beginner is put off by hard puzzles sooner than an expert by easy ones.
	firstRating, firstDeviation = 1000, 350
	puzzleDeviation             = 80
	provisionalDeviation        = 110

	chartedRatings = 60
)

type solver struct {
	glicko.Player
	// at is when it last changed.
	at int64
}

// after counts the first attempt at a puzzle. Each day without one makes the rating less sure.
func (g solver) after(a attempt) solver {
	idleDays := float64(max(0, a.at-g.at) / (24 * 60 * 60))
	g.at, g.Deviation = a.at, min(firstDeviation, g.IdleDeviation(idleDays))
	g.Player = g.After(glicko.Bout{Rating: float64(a.rating), Deviation: puzzleDeviation, Score: map[grade]float64{clean: 1, hinted: 0.5}[a.grade]})
	return g
}

func (g solver) rounded() int { return int(math.Round(g.Rating)) }

// ratings returns the player's rating, and what it was after each puzzle that counted.
func (h history) ratings() (now solver, points []RatingPoint) {
	now, seen := solver{Player: glicko.New(firstRating, firstDeviation)}, map[identity]bool{}
	for _, e := range h {
		if e.source == fromPuzzle && e.rating > 0 && !seen[e.identity] {
			now, seen[e.identity] = now.after(e.attempt), true
			day, _ := strconv.Atoi(strings.ReplaceAll(e.day, "-", ""))
			points = append(points, RatingPoint{Day: day, Rating: now.rounded()})
		}
	}
	return now, points
}

func (h history) rating() Rating {
	now, all := h.ratings()
	shown := Rating{Value: now.rounded(), Provisional: now.Deviation > provisionalDeviation, Puzzles: len(all), Points: make([]RatingPoint, min(len(all), chartedRatings))}
	for i := range shown.Points {
		shown.Points[i] = all[i*(len(all)-1)/max(1, len(shown.Points)-1)]
	}
	return shown
}
