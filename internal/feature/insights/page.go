package insights

import (
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventChanged says that more games have been read, and carries nothing.
const EventChanged = "insights"

// Report is the person's games of a period.
type Report struct {
	All    Row     `json:"all"`
	Tables []Table `json:"tables"`
	// Kinds has the commonest first. FewForKinds is set if too few games are reviewed to rank them.
	Kinds       []Kind `json:"kinds"`
	FewForKinds bool   `json:"fewForKinds"`

	// Uncounted games were set up, are unfinished or were against oneself. Undated ones may belong to the period.
	Uncounted int `json:"uncounted"`
	Undated   int `json:"undated"`
	// Unread games are missing so far from the kinds and from the tables that need their moves.
	Unread int `json:"unread"`
	// Reviewing counts the reviews that were asked for and are to come, and Reviewable those that ReviewMore would ask for.
	Reviewing  int `json:"reviewing"`
	Reviewable int `json:"reviewable"`
	// NeedsNames says that imported games cannot be told to be the person's.
	NeedsNames bool `json:"needsNames"`
}

// Aspect is a way to group games.
type Aspect string

// The aspects. Games knows ByMistake too, whose keys are motifs.
const (
	ByOpening, ByColour, ByPhase, BySpeed Aspect = "opening", "colour", "phase", "speed"
	ByTimeLeft, ByOpponent, ByMistake     Aspect = "timeLeft", "opponent", "mistake"
)

// Table is the games by one aspect.
type Table struct {
	By   Aspect `json:"by" ts_type:"'opening' | 'colour' | 'phase' | 'speed' | 'timeLeft' | 'opponent'"`
	Rows []Row  `json:"rows"`
}

// Row is a group of games.
type Row struct {
	// Key names it within its table. Two rows may have one title.
	Key   string       `json:"key"`
	Title text.Message `json:"title"`
	Games int          `json:"games"`
	Tally view.Tally   `json:"tally"`
	// Score is the percentage of the points that were won.
	Score int `json:"score"`
	// Accuracy is missing until one of the games is reviewed.
	Reviewed int  `json:"reviewed"`
	Accuracy *int `json:"accuracy,omitempty"`
	// TooFew says of what there are too few to tell.
	TooFew Shortage `json:"tooFew" ts_type:"'' | 'games' | 'reviews'"`
}

// Shortage is what a row has too few of.
type Shortage string

// The shortages.
const (
	FewGames, FewReviews Shortage = "games", "reviews"
)

// Kind is the person's mistakes and blunders of one motif.
type Kind struct {
	Motif review.Motif `json:"motif"`
	Count int          `json:"count"`
	Games int          `json:"games"`
	// Patterns say what most of them have in common.
	Patterns []text.Message `json:"patterns"`
	// The latest was made in a game with its move number Ply, counted in half-moves from 1.
	GameID int64 `json:"gameId"`
	Ply    int   `json:"ply"`
}
