package library

import (
	"context"
	"database/sql"
	"regexp"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// QueryError is a field of a search that cannot be read.
type QueryError struct {
	Field   string // from, to, result, colour or position
	Message text.Message
}

func (e *QueryError) Error() string { return e.Message.String() }

// maxWords keeps a page of text pasted into a search within SQLite's limits.
const maxWords = 16

var ecoRange = regexp.MustCompile(`(?i)\b([a-e]\d\d) ?[-–] ?([a-e]?)(\d\d)\b`)

// filter is a WHERE clause over the table games, with its arguments.
type filter struct {
	conditions []string
	arguments  []any
}

func newFilter(query GameQuery) (*filter, error) {
	f := &filter{}
	f.require("deleted_at IS NULL")
	if err := f.requireDates(query.From, query.To); err != nil {
		return nil, err
	}
	if err := f.requirePlayer(query); err != nil {
		return nil, err
	}
	if err := f.requireColour(query); err != nil {
		return nil, err
	}
	f.requireOpening(query.Opening)
	if query.Collection != 0 {
		f.require("id IN (SELECT game_id FROM collection_games WHERE collection_id = ?)", query.Collection)
	}
	if query.Added.First != 0 {
		f.require("source = 'imported' AND id BETWEEN ? AND ?", query.Added.First, query.Added.Last)
	}
	if len(query.Only) > 0 {
		f.require("id "+inList, idList(query.Only))
	}
	return f, nil
}

func (f *filter) String() string { return strings.Join(f.conditions, " AND ") }

func (f *filter) require(condition string, arguments ...any) {
	f.conditions = append(f.conditions, condition)
	f.arguments = append(f.arguments, arguments...)
}

func (f *filter) requireDates(from, to string) error {
	if strings.TrimSpace(from) != "" {
		first, _, ok := span(from)
		if !ok {
			return notADate("from", from)
		}
		f.require("day >= ?", first)
	}
	if strings.TrimSpace(to) != "" {
		_, last, ok := span(to)
		if !ok {
			return notADate("to", to)
		}
		f.require("day BETWEEN 1 AND ?", last)
	}
	return nil
}

func notADate(field, typed string) error {
	return &QueryError{field, text.New("library.bad-date", "text", typed)}
}

func (f *filter) requirePlayer(query GameQuery) error {
	name, result := firstWords(query.Player), query.Result
	switch result {
	case "won", "lost":
		if query.Mine {
			break // requireMine knows the sides
		}
		if len(name) == 0 {
			return &QueryError{"result", text.New("library.result-needs-player")}
		}
		asWhite, asBlack := "result = '1-0'", "result = '0-1'"
		if result == "lost" {
			asWhite, asBlack = asBlack, asWhite
		}
		f.requireBySide(name, asWhite, asBlack)
	case "1-0", "0-1", "1/2-1/2", "*":
		f.require("result = ?", result)
	case "":
	default:
		return &QueryError{"result", text.New("library.bad-result", "text", result)}
	}
	for _, word := range name {
		f.require("(instr(white_key, ?) OR instr(black_key, ?))", word, word)
	}
	return nil
}

func (f *filter) requireColour(query GameQuery) error {
	switch name := firstWords(query.Player); {
	case query.Colour == "":
	case query.Colour != "white" && query.Colour != "black":
		return &QueryError{"colour", text.New("library.bad-colour", "text", query.Colour)}
	case query.Mine: // requireMine knows the sides
	case len(name) == 0:
		return &QueryError{"colour", text.New("library.colour-needs-player")}
	case query.Colour == "white":
		f.requireBySide(name, "TRUE", "FALSE")
	default:
		f.requireBySide(name, "FALSE", "TRUE")
	}
	return nil
}

// requireBySide asks for one condition if the player named first had White, and another if Black.
// That is the one whose name has the first word that tells the two apart.
func (f *filter) requireBySide(name []string, asWhite, asBlack string) {
	condition := "CASE"
	var arguments []any
	for _, word := range name {
		condition += " WHEN NOT instr(black_key, ?) THEN " + asWhite + " WHEN NOT instr(white_key, ?) THEN " + asBlack
		arguments = append(arguments, word, word)
	}
	f.require(condition+" ELSE "+asWhite+" OR "+asBlack+" END", arguments...)
}

// requireEvent folds the names of the events here, since they are few beside the games.
func (f *filter) requireEvent(ctx context.Context, tx *sql.Tx, typed string) error {
	words := firstWords(typed)
	if len(words) == 0 {
		return nil
	}
	events, err := store.Column[string](ctx, tx, "SELECT DISTINCT event FROM games")
	f.require("event "+inList, store.List(slices.DeleteFunc(events, func(event string) bool {
		key := fold.Text(event)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(key, word) })
	})))
	return err
}

// requireMine asks for a person's games, with their colour, wins or losses if the query names them.
func (f *filter) requireMine(mine view.Ownership, query GameQuery) {
	const asWhite = "(" + byName + " AND white_key " + inList + " OR id " + inList + ")"
	const asBlack = "(" + byName + " AND black_key " + inList + " OR id " + inList + ")"
	keys := store.List(mine.Keys)
	white, black := idList(mine.White), idList(mine.Black)
	switch query.Colour {
	case "white":
		f.require(asWhite, keys, white)
	case "black":
		f.require(asBlack, keys, black)
	}
	// A game against oneself is neither won nor lost.
	const outcome = "CASE result WHEN ? THEN " + asWhite + " AND NOT " + asBlack + " WHEN ? THEN " + asBlack + " AND NOT " + asWhite + " END"
	switch query.Result {
	case "won":
		f.require(outcome, "1-0", keys, white, keys, black, "0-1", keys, black, keys, white)
	case "lost":
		f.require(outcome, "0-1", keys, white, keys, black, "1-0", keys, black, keys, white)
	default:
		f.require("("+asWhite+" OR "+asBlack+" OR id "+inList+")", keys, white, keys, black, idList(mine.Left))
	}
}

func (f *filter) requireOpening(text string) {
	if parts := ecoRange.FindStringSubmatch(text); parts != nil {
		low, letter := strings.ToUpper(parts[1]), strings.ToUpper(parts[2])
		if letter == "" {
			letter = low[:1]
		}
		high := letter + parts[3]
		f.require("eco BETWEEN ? AND ?", min(low, high), max(low, high))
		text = strings.Replace(text, parts[0], " ", 1)
	}
	words := openings.Search(text)
	for _, texts := range words[:min(len(words), maxWords)] {
		f.conditions = append(f.conditions, "("+strings.Repeat("instr(opening_key, ?) OR ", len(texts))+"0)")
		for _, wanted := range texts {
			f.arguments = append(f.arguments, wanted)
		}
	}
}

func firstWords(text string) []string {
	all := fold.Words(text)
	return all[:min(len(all), maxWords)]
}
