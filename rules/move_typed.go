package rules

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestTypedMove is far above any spelling of a move, and bounds the work on junk.
const longestTypedMove = 200

var (
	moveNumberPrefix = regexp.MustCompile(`^(?:[1-9]\d*[ .)]|\.)[ .]*`)
	moveSuffix       = regexp.MustCompile(`(?i)(?:[-+#!?.,;=/ †‡±∓⩲⩱∞‼⁇⁈⁉]|\(?e\.? ?p\.?\)?|en passant|check|mate|ch|\$\d+)+$`)
	moveWords        = regexp.MustCompile(`(?i)knight|bishop|rook|queen|king|pawn|takes| to `)
	moveFiller       = strings.NewReplacer(" ", "", "-", "", ",", "", ">", "", "→", "", "=", "", "/", "", "(", "", ")", "",
		"X", "x", ":", "x", "×", "x", "✕", "x", "*", "x")
	castlingRing = strings.NewReplacer("0", "o", "о", "o", "ο", "o") // zero, Cyrillic and Greek
	// An optional piece, origin and capture sign; the target, or only its file; and a promotion.
	moveShape = regexp.MustCompile(`^([kqrnp]?)([a-h]?[1-8]?)(x?)([a-h][1-8]?)x?([kqrbnp]?)$`)
	// What a move looks like when its piece letter is another language's.
	foreignShape = regexp.MustCompile(`^\pL{1,2}[a-h]?[1-8]?x?[a-h][1-8]$|^[a-h]?[27]?x?[a-h][18]\p{Lu}$`)
)

// readTypedMove returns what a text may mean, the likelier reading first.
func readTypedMove(typed string) ([]moveWish, *MoveError) {
	text := strings.Trim(plainText(typed), " \"'`*")
	if text == "" {
		return nil, notAMove("no-move", "")
	}
	if len(text) <= longestTypedMove {
		text = bareMove(text)
		if wishes := readings(text); len(wishes) > 0 {
			return wishes, nil
		}
		if foreignShape.MatchString(text) && hasForeignLetter(text) {
			return nil, notAMove("foreign-letter", typed)
		}
	}
	return nil, notAMove("not-a-move", typed)
}

func hasForeignLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsUpper(r) && letterKind(r) == NoKind })
}

// bareMove strips everything that does not tell one move from another.
func bareMove(text string) string {
	text = moveSuffix.ReplaceAllString(moveNumberPrefix.ReplaceAllString(text, ""), "")
	text = moveWords.ReplaceAllStringFunc(text, func(word string) string {
		switch word = strings.ToLower(word); word {
		case " to ":
			return ""
		case "takes":
			return "x"
		case "knight":
			return "N"
		}
		return strings.ToUpper(word[:1])
	})
	return strings.Map(func(r rune) rune {
		if piece := figurinePiece(r); piece != NoPiece {
			return rune(kindLetters[piece.Kind()])
		}
		return r
	}, moveFiller.Replace(text))
}

func readings(text string) []moveWish {
	lower := strings.ToLower(text)
	switch castlingRing.Replace(lower) {
	case "oo":
		return []moveWish{{castling: kingside}}
	case "ooo":
		return []moveWish{{castling: queenside}}
	case "":
		return nil
	}
	first, size := utf8.DecodeRuneInString(text)
	capsLock := !strings.ContainsAny(text, "abcdefgh")
	oneSquare := len(lower) > 1 && isRank(lower[1]) && !strings.ContainsAny(lower[2:], "12345678")
	var wishes []moveWish
	switch {
	case first == 'B':
		wishes = appendReading(wishes, Bishop, lower[size:])
		// With caps lock on, B4 and B1C3 name squares.
		if oneSquare || capsLock && len(lower) > 1 && isRank(lower[1]) {
			wishes = appendReading(wishes, NoKind, lower)
		}
	case first == 'b':
		if !strings.HasPrefix(strings.ReplaceAll(lower, "x", ""), "bb") {
			wishes = appendReading(wishes, NoKind, lower)
		}
		if len(lower) > 1 && !isRank(lower[1]) {
			wishes = appendReading(wishes, Bishop, lower[size:])
		}
	case strings.ContainsRune("ACDFGH", first) && !capsLock && !oneSquare:
		// These are piece letters in other languages, and must not turn into a pawn's file.
	default:
		wishes = appendReading(wishes, NoKind, lower)
	}
	return wishes
}

// appendReading adds the reading of a lower-case text, if it has one. A kind other than NoKind
// stands for a piece letter that was already taken off.
func appendReading(wishes []moveWish, kind Kind, text string) []moveWish {
	parts := moveShape.FindStringSubmatch(text)
	if parts == nil || kind != NoKind && parts[1] != "" {
		return wishes
	}
	letter, origin, captures, target, promotion := parts[1], parts[2], parts[3] != "", parts[4], parts[5]
	if len(origin) == 2 && target == "b" && promotion == "" {
		origin, target, promotion = "", origin, "b" // a8b promotes
	}
	wish := moveWish{kind: kind}
	if letter != "" {
		wish.kind = letterKind(rune(letter[0]))
	}
	if promotion != "" {
		wish.promotion = letterKind(rune(promotion[0]))
	}
	wish.from, _ = readSquares(origin)
	wish.to, _ = readSquares(target)
	if wish.kind == NoKind && len(origin) < 2 {
		wish.kind = Pawn
	}
	byFile := len(origin) == 1 && isFile(origin[0])
	switch {
	case len(target) == 1 && (wish.kind != Pawn || !byFile || max(origin[0], target[0])-min(origin[0], target[0]) != 1):
		return wishes // only a pawn's capture may be given by its files
	case wish.kind == Pawn && len(origin) == 1 && !byFile:
		return wishes
	case wish.kind == Pawn && origin == "" && captures:
		wish.from = ^fileSquares(target[0])
	case wish.kind == Pawn && origin == "":
		wish.from = fileSquares(target[0])
	}
	return append(wishes, wish)
}
