package rules

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Notice tells of a repair made while reading a position.
type Notice struct {
	// Code names the repair, and Args hold its details, for wording it in any language.
	Code string
	Args map[string]any
	// Message says it in English.
	Message string
}

// FENError says why text is not a position.
type FENError struct {
	// Code is one of empty, not-a-fen, variant, rank-count, rank-length, bad-piece, bad-side,
	// bad-castling, bad-en-passant, bad-counter, no-king, too-many-kings, too-many-pawns,
	// too-many-pieces, pawn-on-back-rank, kings-adjacent, opponent-in-check and impossible-check.
	Code string
	// Reason is a finer code, and Args hold its details, for wording the error in any language.
	Reason string
	Args   map[string]any
	// Message names the cause and the place, in whole sentences.
	Message string
}

func (e *FENError) Error() string { return e.Message }

func refuseFEN(code string, details args) *FENError {
	return &FENError{code, code, details, english(code, details)}
}

// ParseFEN reads a position as people paste it: FEN or EPD, bare or inside quotes, a tag, a link or
// a sentence. Missing fields get defaults and stale rights are dropped, each with a [Notice].
// KQkq are the rights of standard chess; file letters for other squares make the position Chess960.
// The error is a [*FENError].
func ParseFEN(text string) (Position, []Notice, error) { return parseFEN(text, false) }

// ParseFEN960 is [ParseFEN] for a game known to be Chess960, where KQkq name the outermost rooks.
func ParseFEN960(text string) (Position, []Notice, error) { return parseFEN(text, true) }

func parseFEN(text string, chess960 bool) (Position, []Notice, error) {
	pasted, err := findFEN(text)
	if err != nil {
		return Position{}, nil, err
	}
	r := fenReader{pastedFEN: pasted, enPassant: NoSquare, moveNumber: 1}
	r.chess960 = r.chess960 || chess960
	for _, read := range []func() *FENError{r.readBoard, r.readSide, r.readCastling, r.readEnPassant, r.readCounters} {
		if err := read(); err != nil {
			return Position{}, nil, err
		}
	}
	p := assemble(&r.board, r.turn, 0, NoSquare)
	if err := p.validate(); err != nil {
		return Position{}, nil, err
	}
	p = assemble(&r.board, r.turn, r.liveRights(&p), r.liveEnPassant(&p))
	p.halfMoves, p.moveNumber, p.chess960 = uint16(r.halfMoves), uint32(r.moveNumber), r.chess960
	r.noteTail()
	return p, r.notices, nil
}

// fenReader takes the fields one by one.
type fenReader struct {
	pastedFEN
	board                 [64]Piece
	turn                  Color
	rights                string // empty if the field is missing
	enPassant             Square
	halfMoves, moveNumber int
	notices               []Notice
}

func (r *fenReader) note(code string, details args) {
	r.notices = append(r.notices, Notice{code, details, english(code, details)})
}

func (r *fenReader) take() string {
	field := r.fields[0]
	r.fields = r.fields[1:]
	return field
}

func (r *fenReader) readBoard() *FENError {
	if len(r.ranks) != 8 {
		return refuseFEN("rank-count", args{"count": len(r.ranks)})
	}
	for i, text := range r.ranks {
		file := 0
		for _, letter := range text {
			if letter >= '1' && letter <= '9' {
				file += int(letter - '0')
				continue
			}
			piece := figurinePiece(letter)
			if kind := letterKind(letter); kind != NoKind {
				piece = NewPiece(letterColor(letter), kind)
			}
			if piece == NoPiece {
				return refuseFEN("bad-piece", args{"text": excerpt(string(letter)), "rank": 8 - i})
			}
			r.board[NewSquare(file&7, 7-i)] = piece
			file++
		}
		if file != 8 {
			return refuseFEN("rank-length", args{"text": excerpt(text), "rank": 8 - i, "count": file})
		}
	}
	return nil
}

func letterColor(letter rune) Color {
	if letter >= 'a' {
		return Black
	}
	return White
}

var sideInWords = regexp.MustCompile(`(?i)\b(white|black) to (?:move|play)`)

func (r *fenReader) readSide() *FENError {
	var side string
	if len(r.fields) > 0 && !isDashes(r.fields[0]) && (len(r.fields) == 1 || !strings.EqualFold(r.fields[1], "to")) {
		side = r.take()
	} else if words := sideInWords.FindStringSubmatch(r.before + r.after); words != nil {
		side, r.fields = words[1], nil
	} else if len(r.fields) > 0 {
		side = r.take()
	}
	switch strings.ToLower(side) {
	case "":
		r.note("side-missing", nil)
	case "w", "white":
	case "b", "black":
		r.turn = Black
	default:
		return refuseFEN("bad-side", args{"text": excerpt(side)})
	}
	return nil
}

func isDashes(field string) bool { return strings.Trim(field, "-") == "" }

// onlyCountersLeft reports whether the fields before the counters were left out.
func (r *fenReader) onlyCountersLeft() bool {
	return len(r.fields) == 0 || len(r.fields) == 2 && isNumber(r.fields[0]) && isNumber(r.fields[1])
}

func (r *fenReader) readCastling() *FENError {
	if r.onlyCountersLeft() {
		return nil
	}
	r.rights = r.take()
	if bad := strings.Trim(r.rights, "-KQkqABCDEFGHabcdefgh"); bad != "" {
		return refuseFEN("bad-castling", args{"text": excerpt(r.rights), "letter": excerpt(string([]rune(bad)[0]))})
	}
	return nil
}

func (r *fenReader) readEnPassant() *FENError {
	if r.onlyCountersLeft() {
		r.note("en-passant-missing", nil)
		return nil
	}
	field := r.take()
	var isSquare bool
	if r.enPassant, isSquare = ParseSquare(strings.ToLower(strings.TrimSuffix(field, "."))); !isSquare && !isDashes(strings.TrimSuffix(field, ".")) {
		return refuseFEN("bad-en-passant", args{"text": excerpt(field)})
	}
	return nil
}

// maxMoveNumber leaves room to play on without overflow.
const maxMoveNumber = 1_000_000_000

func (r *fenReader) readCounters() *FENError {
	var missing []string
	for _, counter := range []struct {
		opcode string
		value  *int
		most   int
	}{
		{"hmvc", &r.halfMoves, math.MaxUint16},
		{"fmvn", &r.moveNumber, maxMoveNumber},
	} {
		field := r.takeCounter(counter.opcode)
		if isDashes(field) || field == "?" {
			missing = append(missing, counter.opcode)
			continue
		}
		value, err := strconv.Atoi(strings.TrimRight(field, ".:!?"))
		if err != nil || value < 0 || value > counter.most {
			return refuseFEN("bad-counter", args{"counter": counter.opcode, "text": excerpt(field), "most": counter.most})
		}
		*counter.value = value
	}
	if len(missing) > 0 {
		r.note("counters-missing", args{"counter": strings.Join(missing, " ")})
	}
	if r.moveNumber == 0 {
		r.moveNumber = 1
		r.note("move-number-zero", nil)
	}
	return nil
}

// takeCounter returns the next field, or else the operand of an EPD opcode, or else "".
func (r *fenReader) takeCounter(opcode string) string {
	if len(r.fields) > 0 && !r.atTail() {
		return r.take()
	}
	r.fields = nil
	if !strings.Contains(r.after, opcode) {
		return ""
	}
	words := strings.Fields(strings.ReplaceAll(r.after, ";", " "))
	if at := slices.Index(words, opcode); at >= 0 && at+1 < len(words) {
		return words[at+1]
	}
	return ""
}

// atTail tells EPD operations and prose from a mistyped counter.
func (r *fenReader) atTail() bool {
	word := r.fields[0]
	if len(word) < 2 || word[0]|0x20-'a' > 'z'-'a' {
		return false
	}
	return strings.Contains(r.after, ";") || len(r.fields) > 1 && !isNumber(r.fields[1]) ||
		slices.Contains([]string{"hmvc", "fmvn", "dm", "ce", "acd", "acn", "acs", "id", "c0", "D1"}, word)
}

// noteTail owns up to whatever follows the position and would have changed it.
func (r *fenReader) noteTail() {
	if strings.Contains(r.after, " moves ") {
		r.note("moves-ignored", nil)
	}
	if strings.Count(r.after, "/") >= 7 {
		r.note("positions-ignored", nil)
	}
}
