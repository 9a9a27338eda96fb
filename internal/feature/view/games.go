package view

import (
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// GameSource is how a game came into the library.
type GameSource string

// The sources of games.
const (
	SourcePlayed   GameSource = "played"
	SourceImported GameSource = "imported"
	SourceAnalysis GameSource = "analysis"
	// SourceEntered is a game made on the analysis board whose players the user has named, as from a scoresheet.
	SourceEntered GameSource = "entered"
)

// GoesByName reports whether the players' names say whose such a game is.
func (s GameSource) GoesByName() bool { return s == SourceImported || s == SourceEntered }

// GameSetup is how a game starts. The empty value is the standard position.
type GameSetup string

// The other starts.
const (
	SetupPosition GameSetup = "position"
	SetupChess960 GameSetup = "chess960"
)

// StoredGame is a game of the library, which is the holder's to change.
type StoredGame struct {
	Game   *tree.Game
	Source GameSource
	// Revision rises when an import changes the game. It is handed back with an edit.
	Revision int64
}

// GameSummary is what other features may know of a game without reading it.
type GameSummary struct {
	ID           int64
	Source       GameSource
	White, Black string
	// WhiteKey and BlackKey are the names as fold.Text has them, and equal for one person.
	WhiteKey, BlackKey string
	Result             term.Result
	// Day is 20261225, with zeros for the parts that are not known.
	Day int
	// When, and then ID, sorts games as they were played. It is 0 for a game with no date.
	When  int64
	Setup GameSetup
	Plies int
}

// DayOf returns a day as games have it: 20261225.
func DayOf(t time.Time) int { return t.Year()*10000 + int(t.Month())*100 + t.Day() }

// GameEntry is more of what the catalogue has on a game.
type GameEntry struct {
	Opening string
	// Between them these change with the main line, and with what an import adds.
	Fingerprint, Revision int64
}

// GamesChange names the games that one transaction of the library has changed.
type GamesChange struct {
	Added []int64
	// Merged games have gained notes, and Reread ones have other names or words. Both keep their moves.
	Merged, Reread    []int64
	Deleted, Restored []int64
}

// Accuracies are those of a reviewed game. A side that made no move has none.
type Accuracies struct{ White, Black *int }

// Ownership is what tells one person's games from the rest of the library.
type Ownership struct {
	// Keys are their folded names, which count in imported games.
	Keys []string
	// White and Black are the games played here in which they had that side, and Left those that they can resume.
	White, Black, Left []int64
}
