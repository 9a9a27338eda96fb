package view

import (
	"errors"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Refusal says why a command changed nothing.
type Refusal struct {
	// Code is one of the codes below, or a move or FEN code of package rules.
	Code string `json:"code"`
	// Text is one line, and Detail a smaller one under it.
	Text   text.Message  `json:"text"`
	Detail *text.Message `json:"detail,omitempty"`
	// From and To are the squares of a refused move, where they are known.
	From string `json:"from"`
	To   string `json:"to"`
	// Arrows show where the piece can go instead, for a learner.
	Arrows []Arrow `json:"arrows,omitempty"`
}

// The codes of refusals that package rules does not give.
const (
	RefusedStale       = "stale"         // the position is no longer the one the user saw
	RefusedNotYourTurn = "not-your-turn" // the computer is to move
	RefusedObjection   = "objection"     // the coach waits for an answer
	RefusedPaused      = "paused"        // the clock is paused
	RefusedGameOver    = "game-over"     // the game has ended
	RefusedInProgress  = "in-progress"   // ask, then repeat the command with replace set
	RefusedUnavailable = "unavailable"   // this game has no such command just now
	RefusedInvalid     = "invalid"       // the text says what is wrong
)

// Refuse returns the refusal that a code stands for.
func Refuse(code string) *Refusal { return &Refusal{Code: code, Text: text.New("refusal." + code)} }

// RefusalOf returns a refusal in an error's own words.
func RefusalOf(err error) *Refusal {
	if fen, ok := errors.AsType[*rules.FENError](err); ok {
		return &Refusal{Code: fen.Code, Text: notation.Message(err)}
	}
	return &Refusal{Code: RefusedInvalid, Text: text.Of(err)}
}

// MoveInput is a move as a person gives it: typed as Text, or else as squares.
type MoveInput struct {
	From      string    `json:"from,omitempty"`
	To        string    `json:"to,omitempty"`
	Promotion term.Kind `json:"promotion,omitempty" ts_type:"term.Kind"`
	Text      string    `json:"text,omitempty"`
}

// Resolve returns the legal move that the input means, or says why there is none.
func (in MoveInput) Resolve(position rules.Position) (rules.Move, *Refusal) {
	from, isFrom := rules.ParseSquare(in.From)
	to, isTo := rules.ParseSquare(in.To)
	var move rules.Move
	var err error
	switch {
	case in.Text != "" || in.From == "":
		move, err = notation.ParseMove(&position, in.Text)
	case isFrom && isTo && term.KindOf(in.Promotion.Rules()) == in.Promotion:
		move, err = position.MoveBetween(from, to, in.Promotion.Rules())
	default:
		return rules.NoMove, Refuse("not-a-move")
	}
	if fault, refused := errors.AsType[*rules.MoveError](err); refused {
		return rules.NoMove, refuseMove(fault, in.Text != "")
	}
	return move, nil
}

func refuseMove(fault *rules.MoveError, typed bool) *Refusal {
	refusal := Refuse(fault.Code)
	refusal.From, refusal.To = squareName(fault.From), squareName(fault.To)
	switch {
	case fault.Castling != "":
		refusal.Text, refusal.Detail = text.New("refusal.illegal"), new(text.New("refusal.castling-"+fault.Castling))
	case typed && fault.Code != "king-in-check" && fault.Code != "needs-promotion":
		refusal.Detail = new(notation.Message(fault))
	}
	return refusal
}

func squareName(square rules.Square) string {
	if square == rules.NoSquare {
		return ""
	}
	return square.String()
}
