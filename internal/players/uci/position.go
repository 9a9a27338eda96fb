package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// setPosition changes nothing unless the whole command is good.
func (s *session) setPosition(args []string) error {
	setup, moves := args, []string(nil)
	if at := slices.Index(args, "moves"); at >= 0 {
		setup, moves = args[:at], args[at+1:]
	}
	start, err := readStart(setup, s.options.on(optionChess960))
	if err != nil {
		return err
	}
	game := rules.NewGame(start)
	for i, text := range moves {
		position := game.Position()
		move, err := position.ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return fmt.Errorf("position refused at move %d of the list: %w", i+1, err)
		}
	}
	s.game = game
	return nil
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
