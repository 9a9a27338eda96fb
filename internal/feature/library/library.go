// Package library keeps every game that was played or imported: as PGN, with a
// catalogue for searching.
//
// The functions that take a transaction let another feature store a game
// together with its own data. Library does the rest.
package library

import (
	"strconv"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Library searches, imports, exports and deletes games. It is safe for
// concurrent use, also beside another process.
type Library struct {
	store *store.Store
}

// New returns the library in a store.
func New(s *store.Store) *Library { return &Library{store: s} }

// batchGames is the most games that one transaction touches. Saving a move
// waits for one such transaction at most.
const batchGames = 1000

// inList, with idList as its argument, is IN for any number of ids.
const inList = "IN (SELECT value FROM json_each(?))"

func idList(ids []int64) string {
	list := []byte{'['}
	for i, id := range ids {
		if i > 0 {
			list = append(list, ',')
		}
		list = strconv.AppendInt(list, id, 10)
	}
	return string(append(list, ']'))
}
