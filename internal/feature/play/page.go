package play

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventSnapshot carries a Snapshot.
const EventSnapshot = "snapshot"

// Mode is one of the two ways to play. Each keeps a game of its own.
type Mode string

// The modes.
const (
	Computer Mode = "computer"
	Together Mode = "together"
)

// Host is the person whose board this is, and Guest somebody with no place in the app.
const Host, Guest = 0, -1

// Reply answers every play command.
type Reply struct {
	Snapshot Snapshot      `json:"snapshot"`
	Refusal  *view.Refusal `json:"refusal,omitempty"`
	// Notices say what was repaired in a FEN.
	Notices []text.Message `json:"notices"`
}

// Snapshot is the whole state of play. One with a lower revision is out of date.
type Snapshot struct {
	Revision int64 `json:"revision"`
	Game     Game  `json:"game"`
	// Waiting is the other mode's game, if that is in progress.
	Waiting *Summary `json:"waiting,omitempty"`
	// ComputerOptions and TogetherOptions are the last choices made for each mode.
	ComputerOptions Options `json:"computerOptions"`
	TogetherOptions Options `json:"togetherOptions"`
	Record          Record  `json:"record"`
}

// Options are the choices that start a game.
type Options struct {
	Mode Mode `json:"mode" ts_type:"'computer' | 'together'"`
	// HumanLike chooses Rating (200 to 2400, in hundreds) over Level (1 to 6).
	HumanLike bool `json:"humanLike"`
	// Match has a human-like opponent take the Rating nearest the person's own, anew for each game.
	Match  bool      `json:"match"`
	Level  int       `json:"level"`
	Rating int       `json:"rating"`
	Side   term.Side `json:"side" ts_type:"term.Side | 'random'"`
	// ClockSeconds is each side's time, up to three hours; 0 is an untimed game.
	ClockSeconds int `json:"clockSeconds"`
	// IncrementSeconds is added after each move, up to three minutes.
	IncrementSeconds int  `json:"incrementSeconds"`
	Chess960         bool `json:"chess960"`
	// White and Black are the people credited with the sides of a game for two: an id, Host or Guest.
	White   int64   `json:"white"`
	Black   int64   `json:"black"`
	Odds    Odds    `json:"odds"`
	Opening Opening `json:"opening"`
}

// Game is the game on the board.
type Game struct {
	// Serial changes with every new game.
	Serial int64 `json:"serial"`
	// Node names this game at this position. A move must quote it.
	Node    int64   `json:"node"`
	Options Options `json:"options"`
	// You is the person's side against the computer.
	You   term.Side   `json:"you,omitempty" ts_type:"term.Side"`
	SetUp bool        `json:"setUp"`
	Board view.Board  `json:"board"`
	Moves []view.Move `json:"moves"`
	// GivenMoves is how many of the moves came with the opening, and were made by neither player.
	GivenMoves int    `json:"givenMoves"`
	White      Player `json:"white"`
	Black      Player `json:"black"`
	// Opening and ECO name the last position of the game that has a name.
	Opening    string `json:"opening"`
	ECO        string `json:"eco"`
	InProgress bool   `json:"inProgress"`
	// CanMove is whether a person may move now.
	CanMove  bool `json:"canMove"`
	Thinking bool `json:"thinking"`
	CanUndo  bool `json:"canUndo"`
	// CanAgreeDraw needs two players and the setting.
	CanAgreeDraw bool `json:"canAgreeDraw"`
	// Premoves are the moves that may be queued while the computer thinks.
	Premoves  []view.Target `json:"premoves"`
	Premove   *view.Target  `json:"premove,omitempty"`
	Advice    *Advice       `json:"advice,omitempty"`
	Objection *Objection    `json:"objection,omitempty"`
	Clock     *Clock        `json:"clock,omitempty"`
	Outcome   *Outcome      `json:"outcome,omitempty"`
	// Series counts the results since the app was opened, if there are any: yours against the
	// computer, and with two players those of whoever has White now.
	Series *view.Tally `json:"series,omitempty"`
}

// Player is one side's card.
type Player struct {
	Name     text.Message `json:"name"`
	Computer bool         `json:"computer"`
	// Captured lists the kinds this side has taken, queens first.
	Captured []term.Kind `json:"captured" ts_type:"term.Kind[]"`
	// Lead is the material by which this side is ahead, or 0.
	Lead int `json:"lead"`
}

// Moment is an earlier position of the game, with the cards as they stood.
type Moment struct {
	Ply   int        `json:"ply"`
	Board view.Board `json:"board"`
	White Player     `json:"white"`
	Black Player     `json:"black"`
}

// Summary describes a game that is not on the board.
type Summary struct {
	Options Options    `json:"options"`
	You     term.Side  `json:"you,omitempty" ts_type:"term.Side"`
	Board   view.Board `json:"board"`
	Opening string     `json:"opening"`
}

// Advice is a step of a hint, or the opponent's threat.
type Advice struct {
	// Pending is set while the answer is sought.
	Pending bool          `json:"pending"`
	Text    text.Message  `json:"text"`
	Detail  *text.Message `json:"detail,omitempty"`
	// Square is that of the piece to move.
	Square string       `json:"square"`
	Arrows []view.Arrow `json:"arrows"`
}

// Objection is the coach's word on the last move. The game waits for Undo or PlayOn.
type Objection struct {
	Mark   review.Mark  `json:"mark" ts_type:"'mistake' | 'blunder'"`
	Text   text.Message `json:"text"`
	Arrows []view.Arrow `json:"arrows"`
	// Frames play the reason through.
	Frames []view.Frame `json:"frames"`
}

// Clock holds the times as the snapshot was made. The page counts the
// running side down for show; only Go calls a flag.
type Clock struct {
	WhiteMillis int64     `json:"whiteMillis"`
	BlackMillis int64     `json:"blackMillis"`
	Running     term.Side `json:"running,omitempty" ts_type:"term.Side"`
	Paused      bool      `json:"paused"`
}

// Outcome is how a game ended.
type Outcome struct {
	Result term.Result `json:"result" ts_type:"term.Result"`
	Winner term.Side   `json:"winner,omitempty" ts_type:"term.Side"`
	Reason term.Ending `json:"reason" ts_type:"term.Ending"`
	// By is the side that resigned or ran out of time. If there is no winner
	// all the same, the other side could never have mated.
	By term.Side `json:"by,omitempty" ts_type:"term.Side"`
	// NotCounted says why the game did not go into the record.
	NotCounted *text.Message `json:"notCounted,omitempty"`
	// GameID is the game's id in the library, or 0 until it has been saved.
	GameID int64 `json:"gameId"`
	// Suggestion is another level to try after this game.
	Suggestion *view.Opponent `json:"suggestion,omitempty"`
}

// Standing is the record against one opponent.
type Standing struct {
	// Level is 0 for a human-like opponent.
	Level int `json:"level"`
	// Rating is a level's approximate place on the human-like scale, 0 if it has none.
	Rating int        `json:"rating"`
	Tally  view.Tally `json:"tally"`
}

// Record is the person's results against the computer.
type Record struct {
	// Levels has all six levels, and Ratings every rating on offer, in rising order.
	Levels   []Standing `json:"levels"`
	Ratings  []Standing `json:"ratings"`
	Estimate Estimate   `json:"estimate"`
}

// Estimate is the person's own rating, on the human-like opponent's scale.
type Estimate struct {
	Rating int `json:"rating"`
	// Games counts the results on which it rests. It is Provisional while they leave it unsure.
	Games       int  `json:"games"`
	Provisional bool `json:"provisional"`
	// Match is the nearest human-like opponent.
	Match int `json:"match"`
}
