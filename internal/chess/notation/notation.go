// Package notation joins rules to the language in use: it reads typed moves, and turns errors and
// notices into messages of the catalogue.
package notation

import (
	"errors"
	"maps"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Message is [text.Of] that also knows a refused FEN or move.
func Message(err error) text.Message {
	if _, isMessage := errors.AsType[text.Message](err); isMessage {
		return text.Of(err)
	}
	if fen, ok := errors.AsType[*rules.FENError](err); ok && fen.Reason != "" {
		return text.Message{ID: "rules." + fen.Reason, Args: fen.Args}
	}
	if move, ok := errors.AsType[*rules.MoveError](err); ok && move.Reason != "" {
		message := text.Message{ID: "rules." + move.Reason, Args: maps.Clone(move.Args)}
		for _, name := range []string{"moves", "lastMove"} {
			if san, has := message.Args[name].(string); has {
				message.Args[name] = text.Moves(san)
			}
		}
		return message
	}
	return text.Of(err)
}

// Notices returns the repairs made to a FEN. It is never nil.
func Notices(notices []rules.Notice) []text.Message {
	messages := make([]text.Message, len(notices))
	for i, notice := range notices {
		messages[i] = text.Message{ID: "rules." + notice.Code, Args: notice.Args}
	}
	return messages
}
