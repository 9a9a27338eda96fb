package view

// The events that Go sends about analysis.
const (
	EventEngineLines   = "engine-lines"   // carries EngineLines
	EventReview        = "review"         // carries a Review
	EventAnalysisSaved = "analysis-saved" // edits that could not be saved now have been
)

// AnalysisSource says what to open: a game of the library, or else a position,
// or with neither whatever was open last.
type AnalysisSource struct {
	GameID int64  `json:"gameId,omitempty"`
	FEN    string `json:"fen,omitempty"`
	// Ply is how many half-moves of the main line to skip.
	Ply int `json:"ply,omitempty"`
	// Keep adds the position to the library at once, and not at its first edit.
	Keep bool `json:"keep,omitempty"`
}

// AnalysisReply answers every command of the analysis board.
type AnalysisReply struct {
	Game AnalysisGame `json:"game"`
	Node AnalysisNode `json:"node"`
	// List is left out if the command did not change it, because it can be long.
	List    *MoveList `json:"list,omitempty"`
	Refusal *Refusal  `json:"refusal,omitempty"`
	// Notices say what was repaired in a FEN.
	Notices []string `json:"notices"`
	// Copied is set when an edit went into a new copy, to leave the source game as it was.
	Copied bool          `json:"copied"`
	Engine EngineOptions `json:"engine"`
	// Lines is what the engine has found at Node, if anything. More comes by event.
	Lines *EngineLines `json:"lines,omitempty"`
}

// RefusedNoGame is the code for a game that is not in the library.
const RefusedNoGame = "no-game"

// AnalysisGame describes the game on the analysis board.
type AnalysisGame struct {
	// ID is the game's id in the library, or 0 until it has been saved.
	ID int64 `json:"id"`
	// Line changes with the main line. A review belongs to the game if it has the same.
	Line  string `json:"line"`
	Plies int    `json:"plies"`
	// White and Black are empty if the names are unknown.
	White  string `json:"white"`
	Black  string `json:"black"`
	Result string `json:"result" ts_type:"'' | '1-0' | '0-1' | '1/2-1/2'"`
	Reason string `json:"reason" ts_type:"'' | 'checkmate' | 'stalemate' | 'insufficient' | 'threefold' | 'fifty' | 'resigned' | 'time'"`
	// Bottom is the side from which the game is first shown.
	Bottom  string `json:"bottom" ts_type:"'white' | 'black'"`
	CanUndo bool   `json:"canUndo"`
	CanRedo bool   `json:"canRedo"`
	// SaveError is why some edits are not on disk. Saving is retried.
	SaveError string `json:"saveError"`
}

// AnalysisNode is the position on the analysis board.
type AnalysisNode struct {
	// ID is never given to another node, of this game or any other.
	ID int64 `json:"id"`
	// Ply counts the half-moves from the start of the game.
	Ply      int   `json:"ply"`
	MainLine bool  `json:"mainLine"`
	Board    Board `json:"board"`
	// Result is set if the position ends the game.
	Result     string       `json:"result" ts_type:"'' | '1-0' | '0-1' | '1/2-1/2'"`
	Ending     string       `json:"ending" ts_type:"'' | 'checkmate' | 'stalemate' | 'insufficient' | 'threefold' | 'fifty'"`
	Opening    string       `json:"opening"`
	Comment    string       `json:"comment"`
	Arrows     []BoardArrow `json:"arrows"`
	CanForward bool         `json:"canForward"`
}

// BoardArrow is an arrow, or a ring if both ends are one square.
type BoardArrow struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Kind   string `json:"kind" ts_type:"'best' | 'threat' | 'drawn'"`
	Dotted bool   `json:"dotted,omitempty"`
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
	Node   int64  `json:"node"`
	Ply    int    `json:"ply"`
	Number int    `json:"number"`
	Color  string `json:"color" ts_type:"'white' | 'black'"`
	SAN    string `json:"san"`
	// Depth is 0 on the main line, 1 in a variation of it, and so on.
	Depth int `json:"depth"`
	// Opens is set on the first move of a variation.
	Opens bool `json:"opens,omitempty"`
	// Signs are the annotator's, such as "!?".
	Signs string `json:"signs,omitempty"`
	// Preface is a comment that stands before the move.
	Preface string `json:"preface,omitempty"`
	Comment string `json:"comment,omitempty"`
}

// EngineOptions are the user's lasting choices for the analysis engine.
type EngineOptions struct {
	On    bool `json:"on"`
	Lines int  `json:"lines"`
}

// Evaluation is a judgement from White's side.
type Evaluation struct {
	WinPercent float64 `json:"winPercent"`
	Centipawns int     `json:"centipawns"`
	// Mate is the number of moves to a forced mate, negative if Black gives it.
	Mate int `json:"mate,omitempty"`
	// Result is set, in place of a score, if the position ends the game.
	Result string `json:"result,omitempty" ts_type:"'' | '1-0' | '0-1' | '1/2-1/2'"`
}

// EngineLines is what the engine has found so far at a node.
type EngineLines struct {
	Node  int64        `json:"node"`
	Depth int          `json:"depth"`
	Lines []EngineLine `json:"lines"`
	Error string       `json:"error"`
}

// EngineLine is a move with the play expected after it.
type EngineLine struct {
	Evaluation Evaluation `json:"evaluation"`
	First      Move       `json:"first"`
	// Text is the whole line with its move numbers.
	Text string `json:"text"`
}

// Setup is an arrangement in the position editor. It need not be legal.
type Setup struct {
	Pieces []Piece `json:"pieces"`
	Turn   string  `json:"turn" ts_type:"'white' | 'black'"`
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
	Problem string `json:"problem"`
}

// CastlingChoice is one of the four ways to castle.
type CastlingChoice struct {
	Color string `json:"color" ts_type:"'white' | 'black'"`
	Side  string `json:"side" ts_type:"'kingside' | 'queenside'"`
	// Rook is empty if the king and a rook are not in place.
	Rook string `json:"rook"`
}
