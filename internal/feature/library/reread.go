package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// An earlier reading of a game is found by working out what each encoding that this library has
// used would make of the same bytes. So it is found from any file, and however old it is.

// defaultEncoding reads text that is not Unicode unless another is chosen.
const defaultEncoding = "windows-1252"

// otherEncodings returns those in which games may have been imported before, except the given one.
func (l *Library) otherEncodings(ctx context.Context, current files.Encoding) (others []files.Encoding, err error) {
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		others, err = store.Collect(ctx, tx, func(rows *sql.Rows, encoding *files.Encoding) error {
			var name string
			if err = rows.Scan(&name); err == nil {
				*encoding, err = files.EncodingNamed(name)
			}
			return err
		}, "SELECT name FROM game_encodings UNION SELECT ? EXCEPT SELECT ?", defaultEncoding, cmp.Or(current.String(), defaultEncoding))
		return err
	})
	return others, err
}

// otherReadings returns a game as other encodings read its bytes, where that differs.
func otherReadings(written string, current files.Encoding, others []files.Encoding) (readings []record) {
	if len(others) == 0 || utf8.RuneCountInString(written) == len(written) {
		return nil
	}
	table, _ := htmlindex.Get(cmp.Or(current.String(), defaultEncoding)) // files has checked the name
	var lines files.Sample
	for row := range strings.SplitSeq(written, "\n") {
		// A line that the encoding cannot write was Unicode in the file.
		if encoded, err := table.NewEncoder().String(row); err == nil {
			row = encoded
		}
		lines = append(lines, []byte(row))
	}
	for _, other := range others {
		if game, err := pgn.Parse(lines.In(other)); err == nil {
			if reading := new(recorder).record(game); reading.pgn != written {
				readings = append(readings, reading)
			}
		}
	}
	return readings
}

// reread looks for stored copies of a game in its other readings. A chosen encoding replaces their
// words. Otherwise the earlier choice stands, and is returned as the reading to import.
func (s *shelf) reread(game incoming, chosen bool) (reading record, replaced bool, err error) {
	for _, other := range game.otherReadings {
		for _, stored := range slices.Clone(s.games[other.fingerprint]) {
			if stored.occasion().agreement(occasionOf(other.pgn)) < 0 {
				continue
			}
			own, was, now := parseWhole(stored.pgn), parseWhole(other.pgn), parseWhole(game.pgn)
			if own == nil || was == nil || now == nil || !own.Reword(was, now) {
				continue
			}
			if !chosen && !stored.deleted {
				return other, false, nil
			}
			// A deleted game is read again too, so that undoing its deletion finds its twin.
			saved, err := s.revise(stored, own)
			if err == nil && saved && !stored.deleted {
				replaced, s.done.Reread = true, append(s.done.Reread, stored.id)
				err = s.unite(stored)
			}
			if err != nil {
				return record{}, false, err
			}
		}
	}
	return game.record, replaced, nil
}
