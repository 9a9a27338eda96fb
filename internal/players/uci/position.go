package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// nullMove is a pass in a list of moves, and no move after "bestmove".
const nullMove = "0000"

var errNoPosition = errors.New("there is no position to search, because the last one was refused")

// readPosition returns nil unless the whole command is good.
func readPosition(args []string, chess960 bool) (*line.Line, error) {
	setup, moves := args, []string(nil)
	if at := slices.Index(args, "moves"); at >= 0 {
		setup, moves = args[:at], args[at+1:]
	}
	position, err := readStart(setup, chess960)
	if err != nil {
		return nil, err
	}
	played := line.From(position)
	for i, text := range moves {
		move := rules.NoMove
		if text != nullMove {
			move, err = position.ParseMove(text)
		} else if position.InCheck() {
			err = errors.New("a side in check cannot pass")
		}
		if err != nil {
			return nil, fmt.Errorf("position refused at move %d of the list: %w", i+1, err)
		}
		played.Moves = append(played.Moves, move)
		line.Play(&position, move)
	}
	played = played.SinceNullMove()
	return &played, nil
}

func readStart(words []string, chess960 bool) (rules.Position, error) {
	var fen string
	switch {
	case len(words) == 1 && words[0] == "startpos":
		standard := rules.Start()
		fen = standard.FEN()
	case len(words) > 0 && words[0] == "fen":
		fen = strings.Join(words[1:], " ")
	default:
		return rules.Position{}, errors.New(`position needs "startpos" or "fen FEN", and then any "moves ..."`)
	}
	parse := rules.ParseFEN
	if chess960 {
		parse = rules.ParseFEN960
	}
	start, _, err := parse(fen)
	if err != nil {
		return rules.Position{}, fmt.Errorf("position refused: %w", err)
	}
	return start, nil
}
