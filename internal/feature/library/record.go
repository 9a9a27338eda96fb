package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/rules"
)

// longestName bounds a name in the catalogue. The PGN keeps all of it.
const longestName = 200

// catalogueColumns are the columns of games that come from the game itself.
const catalogueColumns = `fingerprint, day, result, white_key, black_key, opening_key, eco, opening, setup,
	white, black, white_rating, black_rating, date, event, plies, moment`

const cataloguePlaces = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

// record is a game made ready for storing.
type record struct {
	fingerprint int64
	day         int
	moment      int64
	catalogue   []any // the values of catalogueColumns
	pgn         string
	main        line.Line
}

// recorder makes records. Its zero value is ready, and reusing it saves allocations.
type recorder struct {
	text, identity []byte
	// The games of a file come in runs of one date, which is read once.
	date string
	day  int
}

var standardStart = rules.Start()

func (r *recorder) record(game *tree.Game) record {
	r.text = pgn.Append(r.text[:0], game)
	main := game.Line()
	fingerprint := r.fingerprint(&game.Start, main.Moves)
	opening := openings.Of(main)
	white, black := knownTag(game, "White"), knownTag(game, "Black")
	if date := game.Tag("Date"); date != r.date {
		r.date, r.day = date, dayOf(date)
	}
	day := r.day
	if day == 0 {
		day = dayOf(game.Tag("UTCDate"))
	}
	moment := momentOf(game, day)
	setup := setupOf(&game.Start)
	openingKey := opening.ECO + " " + opening.Name
	if setup == view.SetupChess960 {
		openingKey += " " + string(setup)
	}
	return record{
		fingerprint: fingerprint,
		day:         day,
		moment:      moment,
		pgn:         string(r.text),
		main:        main,
		catalogue: []any{
			fingerprint, day, game.Result(), fold.Text(white), fold.Text(black), fold.Text(openingKey), opening.ECO, opening.Name, string(setup),
			white, black, rating(game, "WhiteElo"), rating(game, "BlackElo"),
			clip(game.Tag("Date"), longestName), knownTag(game, "Event"), len(main.Moves), moment,
		},
	}
}

// fingerprint is equal for games with the same seven standard tags, start position and main
// line. It is stored, so it uses only what is promised to stay: the export format, FEN and
// the numbers of the squares.
func (r *recorder) fingerprint(start *rules.Position, moves []rules.Move) int64 {
	const standardTags = 7
	tagsEnd := 0
	for range standardTags {
		tagsEnd += bytes.IndexByte(r.text[tagsEnd:], '\n') + 1
	}
	identity := append(r.identity[:0], r.text[:tagsEnd]...)
	if start.Hash() != standardStart.Hash() || start.Chess960() {
		withoutCounters := strings.Fields(start.FEN())[:4]
		identity = append(identity, strings.Join(withoutCounters, " ")...)
	}
	identity = append(identity, '\n')
	for _, move := range moves {
		if move == rules.NoMove {
			identity = append(identity, 0, 0, 0)
		} else {
			identity = append(identity, byte(move.From()), byte(move.To()), byte(move.Promotion()))
		}
	}
	r.identity = identity
	sum := sha256.Sum256(identity)
	return int64(binary.BigEndian.Uint64(sum[:]))
}

func setupOf(start *rules.Position) view.GameSetup {
	switch {
	case start.Chess960():
		return view.SetupChess960
	case start.Hash() != standardStart.Hash():
		return view.SetupPosition
	}
	return ""
}

// knownTag returns a tag's value, with "" for PGN's "?".
func knownTag(game *tree.Game, name string) string {
	if value := strings.TrimSpace(game.Tag(name)); value != "?" {
		return clip(value, longestName)
	}
	return ""
}

func rating(game *tree.Game, tag string) int {
	// Sites mark a provisional rating with a question mark.
	value, err := strconv.Atoi(strings.Trim(game.Tag(tag), " ?"))
	if err != nil || value < 0 || value > 9999 {
		return 0
	}
	return value
}

func clip(text string, letters int) string {
	for at := range text {
		if letters--; letters < 0 {
			return text[:at]
		}
	}
	return text
}
