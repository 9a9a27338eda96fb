package notation

import (
	"errors"
	"regexp"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

var (
	// Cyrillic letters that look Latin are typed for them, and the other way round.
	lookalikes = strings.NewReplacer("К", "K", "к", "k", "Р", "P", "р", "p", "С", "C", "с", "c", "А", "A", "а", "a", "Е", "E", "е", "e", "Х", "X", "х", "x")
	// Anything before the move, such as its number, and then the move from its first letter.
	fromFirstLetter = regexp.MustCompile(`(?s)^(\PL*)(.*)$`)
	afterPiece      = regexp.MustCompile(`(?i)^[^\pL\d]*(?:x?[a-h]?[1-8]?[^\pL\d]*x?[^\pL\d]*)[a-h][1-8]`)
	promotion       = regexp.MustCompile(`(?i)^(.*[a-h][18][ =/(]*)(\pL{1,2})([^\pL\d]*)$`)
	uciPromotion    = regexp.MustCompile(`^[a-h][27][a-h][18][qrbn]$`)
)

// ParseMove is [rules.Position.ParseMove] for a move typed in the language in use. An English letter
// still serves where that language has no use for it.
func ParseMove(p *rules.Position, typed string) (rules.Move, error) {
	letters := text.PieceLetters()
	if letters == text.EnglishLetters {
		return p.ParseMove(typed)
	}
	var refusal *rules.MoveError
	for _, reading := range readings(lookalikes.Replace(typed), letters) {
		move, err := p.ParseMove(reading)
		fault, refused := errors.AsType[*rules.MoveError](err)
		if !refused || fault.Code == "ambiguous" || fault.Code == "needs-promotion" {
			return move, err
		}
		if refusal == nil || refusal.Code == "not-a-move" || refusal.Code == "illegal" && refusal.From == rules.NoSquare && fault.Code != "not-a-move" {
			refusal = fault
		}
	}
	return rules.NoMove, refusal
}

// readings respells a move in English, the likelier reading first. A piece's letter may also be a
// file's. It is then the pawn or the square if it is small, or if all letters are capitals.
func readings(typed string, letters text.Letters) []string {
	if parts := promotion.FindStringSubmatch(typed); parts != nil && !uciPromotion.MatchString(strings.TrimSpace(typed)) {
		if english, rest := cutPiece(parts[2], letters); english != "" && rest == "" {
			typed = parts[1] + english + parts[3]
		}
	}
	parts := fromFirstLetter.FindStringSubmatch(typed)
	before, move := parts[1], parts[2]
	english, rest := cutPiece(move, letters)
	if english == "" || !afterPiece.MatchString(rest) {
		return []string{typed}
	}
	asPiece, first := before+english+rest, move[:1]
	switch isSmall, namesSquare := first != strings.ToUpper(first), rest[0] >= '1' && rest[0] <= '8'; {
	case !strings.ContainsAny(first, "abcdefghABCDEFGH"), isSmall && strings.HasPrefix(strings.TrimLeft(rest, "x:"), first):
		return []string{asPiece}
	case isSmall && namesSquare:
		return []string{typed}
	case isSmall, namesSquare && move == strings.ToUpper(move):
		return []string{typed, asPiece}
	}
	return []string{asPiece}
}

// cutPiece takes a piece's letter, in either case, off the front of a move, and returns the English one.
func cutPiece(move string, letters text.Letters) (english, rest string) {
	longest := 0
	for i, letter := range letters {
		letter = lookalikes.Replace(letter)
		if len(letter) > longest && len(letter) <= len(move) && strings.EqualFold(move[:len(letter)], letter) {
			english, longest = text.EnglishLetters[i], len(letter)
		}
	}
	return english, move[longest:]
}
