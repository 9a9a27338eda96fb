package analysis

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventLines carries EngineLines.
const EventLines = "engine-lines"

// Source says what to open: a game of the library, or else a position,
// or with neither whatever was open last.
type Source struct {
	GameID int64  `json:"gameId,omitempty"`
	FEN    string `json:"fen,omitempty"`
	// Moves, in UCI notation, are played from FEN. PGN is a game from outside the library.
	Moves string `json:"moves,omitempty"`
	PGN   string `json:"pgn,omitempty"`
	// Live asks for the game on the play screen.
	Live bool `json:"live,omitempty"`
	// Ply is how many half-moves of the main line to skip.
	Ply int `json:"ply,omitempty"`
	// At, a FEN, opens the game where its main line first has that position.
	At string `json:"at,omitempty"`
	// Keep adds the position to the library at once, and not at its first edit.
	Keep bool `json:"keep,omitempty"`
}

// Reply answers every command of the analysis board.
type Reply struct {
	Game Game `json:"game"`
	Node Node `json:"node"`
	// List is left out if the command did not change it, because it can be long.
	List    *MoveList     `json:"list,omitempty"`
	Refusal *view.Refusal `json:"refusal,omitempty"`
	// Problems say why details were not taken.
	Problems []DetailProblem `json:"problems,omitempty"`
	// Notices say what was repaired in a FEN.
	Notices []text.Message `json:"notices"`
	// Copied is set when an edit went into a new copy, to leave the source game as it was.
	Copied bool          `json:"copied"`
	Engine EngineOptions `json:"engine"`
	// Lines is what the engine has found at Node, if anything. More comes by event.
	Lines *EngineLines `json:"lines,omitempty"`
}

// Game describes the game on the analysis board.
type Game struct {
	// ID is the game's id in the library, or 0 until it has been saved.
	ID int64 `json:"id"`
	// Line changes with the main line. A review belongs to the game if it has the same.
	Line  string `json:"line"`
	Plies int    `json:"plies"`
	// White and Black are missing if the names are unknown.
	White  *text.Message `json:"white,omitempty"`
	Black  *text.Message `json:"black,omitempty"`
	Result term.Result   `json:"result,omitempty" ts_type:"term.Result"`
	Reason term.Ending   `json:"reason,omitempty" ts_type:"term.Ending"`
	// Bottom is the side from which the game is first shown.
	Bottom  term.Side `json:"bottom" ts_type:"term.Side"`
	CanUndo bool      `json:"canUndo"`
	CanRedo bool      `json:"canRedo"`
	Details Details   `json:"details"`
	// Live is set for the game on the play screen, whose details cannot be edited, and Played for any
	// that was played here, whose result cannot.
	Live   bool `json:"live"`
	Played bool `json:"played"`
}

// Node is the position on the analysis board.
type Node struct {
	// ID is never given to another node, of this game or any other.
	ID int64 `json:"id"`
	// Ply counts the half-moves from the start of the game.
	Ply      int        `json:"ply"`
	MainLine bool       `json:"mainLine"`
	Board    view.Board `json:"board"`
	// Result is set if the position ends the game.
	Result     term.Result  `json:"result,omitempty" ts_type:"term.Result"`
	Ending     term.Ending  `json:"ending,omitempty" ts_type:"term.Ending"`
	Opening    string       `json:"opening"`
	Comment    string       `json:"comment"`
	Signs      []string     `json:"signs"`
	Arrows     []view.Arrow `json:"arrows"`
	CanForward bool         `json:"canForward"`
}

// MoveList is a game's moves in the order of PGN: each is followed by its
// alternatives, and then by the next move.
type MoveList struct {
	// Comment is about the start position.
	Comment string       `json:"comment"`
	Moves   []ListedMove `json:"moves"`
}

// ListedMove is one move of a MoveList.
type ListedMove struct {
	Node   int64     `json:"node"`
	Ply    int       `json:"ply"`
	Number int       `json:"number"`
	Color  term.Side `json:"color" ts_type:"term.Side"`
	SAN    string    `json:"san"`
	// Depth is 0 on the main line, 1 in a variation of it, and so on.
	Depth int `json:"depth"`
	// Opens is set on the first move of a variation.
	Opens bool `json:"opens,omitempty"`
	// Signs are the annotator's, such as "!?".
	Signs string `json:"signs,omitempty"`
	// Preface is a comment that stands before the move.
	Preface string `json:"preface,omitempty"`
	Comment string `json:"comment,omitempty"`
	// ClockMillis is the time that the mover had left, if the game says.
	ClockMillis *int64 `json:"clockMillis,omitempty"`
}

// EngineOptions are the user's lasting choices for the analysis engine.
type EngineOptions struct {
	On    bool `json:"on"`
	Lines int  `json:"lines"`
}

// EngineLines is what the engine has found so far at a node.
type EngineLines struct {
	Node  int64 `json:"node"`
	Depth int   `json:"depth"`
	// Exact is set where the ending tables know the result, which makes depth meaningless.
	Exact bool          `json:"exact"`
	Lines []EngineLine  `json:"lines"`
	Error *text.Message `json:"error,omitempty"`
	// Illegal is set if another program's lines had to be cut short.
	Illegal bool `json:"illegal,omitempty"`
}

// EngineLine is a move with the play expected after it.
type EngineLine struct {
	Evaluation view.Evaluation `json:"evaluation"`
	First      view.Move       `json:"first"`
	// Text is the whole line with its move numbers.
	Text string `json:"text"`
}

// Setup is an arrangement in the position editor. It need not be legal.
type Setup struct {
	Pieces []view.Piece `json:"pieces"`
	Turn   term.Side    `json:"turn" ts_type:"term.Side"`
	// Castling has the squares of the rooks that may castle.
	Castling   []string `json:"castling"`
	EnPassant  string   `json:"enPassant"`
	Chess960   bool     `json:"chess960"`
	HalfMoves  int      `json:"halfMoves"`
	MoveNumber int      `json:"moveNumber"`
}

// SetupCheck is a Setup without the rights that its pieces rule out, and the verdict on it.
type SetupCheck struct {
	Setup Setup  `json:"setup"`
	FEN   string `json:"fen"`
	// Castling and EnPassant are the rights that could be given.
	Castling  []CastlingChoice `json:"castling"`
	EnPassant []string         `json:"enPassant"`
	// Problem is why this is not a position, in whole sentences.
	Problem *text.Message `json:"problem,omitempty"`
}

// CastlingChoice is one of the four ways to castle.
type CastlingChoice struct {
	Color term.Side `json:"color" ts_type:"term.Side"`
	Side  view.Wing `json:"side" ts_type:"'kingside' | 'queenside'"`
	// Rook is empty if the king and a rook are not in place.
	Rook string `json:"rook"`
}
