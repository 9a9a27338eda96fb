package analysis

import (
	"cmp"
	"database/sql"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	longestDetail = 200
	highestRating = 4000
)

// Details are a game's tags as they are typed. What is not known is empty.
type Details struct {
	White       string      `json:"white"`
	WhiteRating string      `json:"whiteRating"`
	Black       string      `json:"black"`
	BlackRating string      `json:"blackRating"`
	Event       string      `json:"event"`
	Site        string      `json:"site"`
	Round       string      `json:"round"`
	Date        string      `json:"date"`
	Result      term.Result `json:"result" ts_type:"'1-0' | '0-1' | '1/2-1/2' | '*'"`
}

// DetailProblem is why a field of Details, named as in JSON, was refused.
type DetailProblem struct {
	Field   string       `json:"field"`
	Message text.Message `json:"message"`
}

// detail joins a field to its tag. read returns the tag's value for what was typed.
type detail struct {
	field, tag string
	value      *string
	read       func(typed string) (string, error)
}

func (d *document) fieldsOf(details *Details) []detail {
	return []detail{
		{"white", "White", &details.White, readWords}, {"whiteRating", "WhiteElo", &details.WhiteRating, readRating},
		{"black", "Black", &details.Black, readWords}, {"blackRating", "BlackElo", &details.BlackRating, readRating},
		{"event", "Event", &details.Event, readWords}, {"site", "Site", &details.Site, readWords},
		{"round", "Round", &details.Round, readWords},
		{"date", "Date", &details.Date, func(typed string) (string, error) { return readDate(typed, time.Now()) }},
		{"result", "Result", (*string)(&details.Result), d.readResult},
	}
}

// placeholders are the tags that a new board starts with.
var placeholders = []tree.Tag{{Name: "Event", Value: "Analysis"}, {Name: "Site", Value: "Tabiya"}}

func (d *document) isPlaceholder(tag tree.Tag) bool {
	return !d.place.original && !d.entered && slices.Contains(placeholders, tag)
}

func (d *document) details() (details Details) {
	for _, field := range d.fieldsOf(&details) {
		if value := d.game.Tag(field.tag); !tree.IsUnknown(value) && !d.isPlaceholder(tree.Tag{Name: field.tag, Value: value}) {
			*field.value = value
		}
	}
	details.Date, details.Result = shownDate(details.Date), term.Result(d.game.Result())
	return details
}

// SetDetails changes the tags of the game that has a node. It checks only the fields that were
// changed, since a file may hold anything, and changes none unless all of those are right.
func (b *Board) SetDetails(handle int64, typed Details) Reply {
	return b.atNode(handle, func(_ *tree.Node, reply *Reply) {
		d := b.doc
		if d.place.live != "" {
			reply.Refusal = view.Refuse(view.RefusedUnavailable)
			return
		}
		var changes []tree.Tag
		old := d.fieldsOf(new(d.details()))
		for i, field := range d.fieldsOf(&typed) {
			if *field.value == *old[i].value {
				continue
			}
			if value, err := field.read(view.OneLine(*field.value)); err != nil {
				reply.Problems = append(reply.Problems, DetailProblem{field.field, text.Of(err)})
			} else if value != d.game.Tag(field.tag) {
				changes = append(changes, tree.Tag{Name: field.tag, Value: value})
			}
		}
		if len(reply.Problems) == 0 && len(changes) > 0 {
			b.edit(reply, func() { d.setDetails(changes) })
			b.detailsChanged()
		}
	})
}

func (d *document) setDetails(changes []tree.Tag) {
	for _, tag := range changes {
		d.game.SetTag(tag.Name, tag.Value)
		if tag.Name == "Result" {
			d.stated = term.Result(tag.Value)
			d.game.SetTag("Termination", "")
		}
	}
	isNamed := !tree.IsUnknown(d.game.Tag("White")) || !tree.IsUnknown(d.game.Tag("Black"))
	d.game.Tags = slices.DeleteFunc(d.game.Tags, func(tag tree.Tag) bool {
		return tag.Value == "" || isNamed && d.isPlaceholder(tag) && !slices.Contains(changes, tag)
	})
	d.entered = isNamed && !d.place.original
}

// detailsChanged follows an edit that may have made the game the person's, or no longer theirs.
func (b *Board) detailsChanged() {
	if id := b.doc.place.gameID; id != 0 {
		ctx := b.env.Jobs.Context()
		// If that cannot be read, saving has failed too, and has its warning.
		_ = b.env.Store.Read(ctx, func(tx *sql.Tx) (err error) {
			b.doc.own, err = b.config.OwnSide(ctx, tx, id)
			return err
		})
	}
	b.config.OnDetails()
}

func readWords(typed string) (string, error) {
	if utf8.RuneCountInString(typed) > longestDetail {
		return "", text.New("details.too-long", "limit", longestDetail)
	}
	return typed, nil
}

func readRating(typed string) (string, error) {
	if tree.IsUnknown(typed) {
		return "", nil
	}
	rating, err := strconv.Atoi(typed)
	if err != nil || rating < 1 || rating > highestRating {
		return "", text.New("details.bad-rating", "highest", strconv.Itoa(highestRating))
	}
	return strconv.Itoa(rating), nil
}

func (d *document) readResult(typed string) (string, error) {
	switch forced := d.forcedResult(); {
	case !slices.Contains(strings.Fields("1-0 0-1 1/2-1/2 *"), typed):
		return "", text.New("details.bad-result")
	case d.played && d.place.original:
		return "", text.New("details.played-result")
	case forced != "" && typed != string(forced):
		return "", text.New("details.forced-result", "drawn", forced == term.Drawn, "white", forced == term.WinFor(term.White))
	}
	return typed, nil
}

// forcedResult is that of a checkmate or a stalemate. Players may overlook any other draw and play on.
func (d *document) forcedResult() term.Result {
	if play := d.game.Line().Game(); play.Ending() == rules.Checkmate || play.Ending() == rules.Stalemate {
		return term.Result(play.Result())
	}
	return ""
}

// resultOfMoves is the result after the main line has changed. One that the user has stated stays
// while a scoresheet is typed in or corrected.
func (d *document) resultOfMoves() term.Result {
	return cmp.Or(d.forcedResult(), d.stated, term.Result(d.game.Line().Game().Result()))
}
