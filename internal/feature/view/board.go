// Package view holds every type that crosses to TypeScript. The frontend knows
// no chess rules, so these types spell out all that it draws or announces.
//
// Squares are written "e4", sides "white" or "black", and kinds of piece
// "pawn", "knight", "bishop", "rook", "queen" or "king". An empty string means
// none. Slices are never nil, because nil would arrive as null.
package view

// Board is one position as the board component draws it.
type Board struct {
	FEN    string  `json:"fen"`
	Turn   string  `json:"turn" ts_type:"'white' | 'black'"`
	Pieces []Piece `json:"pieces"`
	// Moves are the legal moves of the side to move.
	Moves []Target `json:"moves"`
	Last  *Move    `json:"last,omitempty"`
	// Check is the square of the king in check.
	Check      string `json:"check"`
	MoveNumber int    `json:"moveNumber"`
}

// Piece is a piece on its square.
type Piece struct {
	Square string `json:"square"`
	Color  string `json:"color" ts_type:"'white' | 'black'"`
	Kind   string `json:"kind" ts_type:"'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king'"`
}

// Target is a square that a piece may be sent to. The four promotions are one
// target. Castling is the king's two-square move, or in Chess960 the king onto
// its own rook.
type Target struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Capture   bool   `json:"capture"`
	Promotion bool   `json:"promotion"`
}

// Move is a move that was played, with what it takes to list and
// announce it. In castling, To is where the king lands.
type Move struct {
	SAN       string `json:"san"`
	UCI       string `json:"uci"`
	Number    int    `json:"number"`
	Color     string `json:"color" ts_type:"'white' | 'black'"`
	Piece     string `json:"piece" ts_type:"'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king'"`
	From      string `json:"from"`
	To        string `json:"to"`
	Captured  string `json:"captured" ts_type:"'' | 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen'"`
	Promotion string `json:"promotion" ts_type:"'' | 'knight' | 'bishop' | 'rook' | 'queen'"`
	EnPassant bool   `json:"enPassant"`
	Castle    string `json:"castle" ts_type:"'' | 'kingside' | 'queenside'"`
	Check     bool   `json:"check"`
	Mate      bool   `json:"mate"`
}

// MoveInput is a move as a person gives it: typed as Text, or else as squares.
type MoveInput struct {
	From      string `json:"from,omitempty"`
	To        string `json:"to,omitempty"`
	Promotion string `json:"promotion,omitempty" ts_type:"'' | 'knight' | 'bishop' | 'rook' | 'queen'"`
	Text      string `json:"text,omitempty"`
}

// Refusal says why a command changed nothing.
type Refusal struct {
	// Code is one of the codes below, or a move or FEN code of package rules.
	Code string `json:"code"`
	// Castling is the cause of a refused castling, whatever the code.
	Castling string `json:"castling"`
	From     string `json:"from"`
	To       string `json:"to"`
	// Message is the reader's own account of the cause and the place.
	Message string `json:"message"`
}

// The codes of refusals that are not about chess.
const (
	RefusedStale       = "stale"         // the position is no longer the one the user saw
	RefusedNotYourTurn = "not-your-turn" // the computer is to move
	RefusedPaused      = "paused"        // the clock is paused
	RefusedGameOver    = "game-over"     // the game has ended
	RefusedInProgress  = "in-progress"   // ask, then repeat the command with replace set
	RefusedUnavailable = "unavailable"   // this game has no such command just now
	RefusedBadOptions  = "bad-options"   // Message names the option
)

// Refuse returns a refusal that has only a code.
func Refuse(code string) *Refusal { return &Refusal{Code: code} }
