package library

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// GameQuery is a search of the library. An empty field asks for nothing.
type GameQuery struct {
	// Player holds words, each of which is part of either player's name.
	Player string `json:"player"`
	// Result "won" and "lost" are from the side of the player named first, or with Mine from the person's.
	Result string `json:"result" ts_type:"'' | '1-0' | '0-1' | '1/2-1/2' | '*' | 'won' | 'lost'"`
	// From and To are a year, a month or a day, year first, and are included.
	From string `json:"from"`
	To   string `json:"to"`
	// Opening holds words of the name, an ECO code or a range such as B20-B99.
	Opening string `json:"opening"`
	// Event holds words of the event's name.
	Event string `json:"event"`
	// Colour is the side of the player named first, or with Mine the person's.
	Colour string `json:"colour" ts_type:"'' | 'white' | 'black'"`
	// Collection keeps to the games of one collection.
	Collection int64 `json:"collection"`
	// Position is a FEN, or moves from the start, that a game's main line must reach.
	Position string `json:"position"`
	// Mine keeps to the games of the person who is using the app.
	Mine bool `json:"mine"`
	// Added keeps to the games of one import.
	Added IDRange `json:"added"`
	// Only, unless it is empty, keeps to these games.
	Only []int64 `json:"only,omitempty"`
	// Order is by date, or with the game added last on top.
	Order string `json:"order" ts_type:"'newest' | 'oldest' | 'added'"`
}

// IDRange holds the games that an import added. It is zero if there are none.
type IDRange struct {
	First int64 `json:"first"`
	Last  int64 `json:"last"`
}

// GameMatches is what a search found.
type GameMatches struct {
	IDs []int64 `json:"ids"`
	// Total is the size of the whole library, and Binned counts the games and collections in the bin.
	Total  int `json:"total"`
	Binned int `json:"binned"`
	// FEN is the position that the query asked for, if any.
	FEN string `json:"fen"`
	// NeedsNames says that the query asked for the person's games, and that imported ones cannot be told without a name.
	NeedsNames bool `json:"needsNames"`
	// BadField names a field of the query that could not be read; nothing matches then.
	BadField string `json:"badField" ts_type:"'' | 'from' | 'to' | 'result' | 'colour' | 'position'"`
}

// GameRow is one line of the list. What a game does not say is empty or 0.
type GameRow struct {
	ID     int64       `json:"id"`
	White  GamePlayer  `json:"white"`
	Black  GamePlayer  `json:"black"`
	Result term.Result `json:"result" ts_type:"'1-0' | '0-1' | '1/2-1/2' | '*'"`
	// Day is 20261225, with zeros for the parts that are not known.
	Day     int             `json:"day"`
	Event   string          `json:"event"`
	ECO     string          `json:"eco"`
	Opening string          `json:"opening"`
	Setup   view.GameSetup  `json:"setup" ts_type:"'' | 'position' | 'chess960'"`
	Plies   int             `json:"plies"`
	Source  view.GameSource `json:"source" ts_type:"'played' | 'imported' | 'analysis' | 'entered'"`
	// Outcome is the user's, in a game in which they had one side. One that is abandoned can be resumed.
	Outcome string `json:"outcome" ts_type:"'' | 'win' | 'loss' | 'draw' | 'abandoned'"`
}

// GamePlayer is one side of a listed game.
type GamePlayer struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	// Accuracy is there once the game has been reviewed.
	Accuracy *int `json:"accuracy,omitempty"`
}

// BinContents counts the deleted games and lists some, the last deleted first.
type BinContents struct {
	Count       int                `json:"count"`
	Games       []BinnedGame       `json:"games"`
	Collections []BinnedCollection `json:"collections"`
}

// BinnedGame is a deleted game.
type BinnedGame struct {
	Row      GameRow `json:"row"`
	DaysLeft int     `json:"daysLeft"`
}

// ImportNews is what an import has brought the person.
type ImportNews struct {
	// Games counts their new games. One that is unfinished, or against themselves, has no outcome.
	Games int `json:"games"`
	Won   int `json:"won"`
	Lost  int `json:"lost"`
	Drawn int `json:"drawn"`
	// Waiting counts the games that are still to be looked at, and Next is the one to review first.
	Waiting int   `json:"waiting"`
	Next    int64 `json:"next"`
	// LikelyName stands in most of the games, and is offered to a person who has no names yet.
	LikelyName string `json:"likelyName"`
}

// Exported says where games were written. Path is empty if the user cancelled.
type Exported struct {
	Path  string `json:"path"`
	Games int    `json:"games"`
	// Lost counts the games that were left out because their stored text is damaged.
	Lost int `json:"lost"`
}

// ImportStatus is the state of the import under way, or the report of the last one.
type ImportStatus struct {
	// Revision rises with each change, and Serial with each import.
	Revision int        `json:"revision"`
	Serial   int        `json:"serial"`
	State    jobs.State `json:"state" ts_type:"'' | 'running' | 'done' | 'cancelled' | 'failed'"`
	// File is the name of the file being read, and empty for pasted text.
	File string `json:"file"`
	// Progress runs from 0 to 1 over all the files.
	Progress   float64 `json:"progress"`
	Added      int     `json:"added"`
	Duplicates int     `json:"duplicates"`
	Merged     int     `json:"merged"`
	Reread     int     `json:"reread"`
	Refused    int     `json:"refused"`
	Warned     int     `json:"warned"`
	// Refusals and Warnings are filled at the end, with the first thousand of each.
	Refusals []ImportProblem `json:"refusals"`
	Warnings []ImportProblem `json:"warnings"`
	// LastGame is the id of the last game added or found to be a duplicate.
	LastGame int64   `json:"lastGame"`
	NewGames IDRange `json:"newGames"`
	// Collections are those that the files' games have gone into, without their counts.
	Collections []Collection `json:"collections"`
	// Failure says why the games could not be saved.
	Failure *text.Message `json:"failure,omitempty"`
	// Question is there while the import waits to be told the encoding of File.
	Question *EncodingQuestion `json:"question,omitempty"`
}

// EncodingQuestion shows text that is not Unicode in each encoding on offer.
type EncodingQuestion struct {
	// Number names the question in its answer.
	Number   int            `json:"number"`
	Readings []view.Reading `json:"readings"`
	// MoreFiles says that others wait, for which the answer may hold too.
	MoreFiles bool `json:"moreFiles"`
}

// EncodingAnswer answers an EncodingQuestion. An empty Encoding skips the file.
type EncodingAnswer struct {
	Number   int    `json:"number"`
	Encoding string `json:"encoding"`
	ForAll   bool   `json:"forAll"`
}

// ImportProblem is a game that was refused, or added with a warning.
type ImportProblem struct {
	File string `json:"file"`
	// Game counts from 1, and is 0 for a fault of the whole file.
	Game    int          `json:"game"`
	White   string       `json:"white"`
	Black   string       `json:"black"`
	Message text.Message `json:"message"`
}

// EventImport carries an ImportStatus.
const EventImport = "import"
