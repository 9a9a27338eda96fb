package app

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// The events about closing.
const (
	// EventClosing asks the page to hand over what is being typed, and then to call Flushed.
	EventClosing = "closing"
	// EventUnsaved carries the number of games that closing would lose. The page asks what to do.
	EventUnsaved = "unsaved"
)

// These are how long the page may take to answer EventClosing.
const patienceWithUser, patienceWithSystem = 15 * time.Second, 3 * time.Second

// Closing answers a request to close the window. It refuses a user's at first, and closes the app
// itself once nothing would be lost. mustClose says that there is nobody to ask.
func (a *App) Closing(mustClose bool) (refuse bool) {
	switch {
	case a.mayClose.Load():
		return false
	case mustClose:
		a.awaitPage(patienceWithSystem)
		rescue(a.unsavedGames())
		return false
	}
	go func() {
		answered := a.awaitPage(patienceWithUser)
		if games := a.unsavedGames(); answered && len(games) > 0 {
			a.Desktop.Emit(EventUnsaved, len(games))
		} else {
			rescue(games)
			a.Quit()
		}
	}()
	return true
}

// Quit closes the app, whatever is unsaved.
func (a *App) Quit() {
	a.mayClose.Store(true)
	a.Desktop.Quit()
}

// Flushed is the page's answer to EventClosing.
func (a *App) Flushed() {
	if waiting := a.flushed.Swap(nil); waiting != nil {
		close(*waiting)
	}
}

func (a *App) awaitPage(patience time.Duration) (answered bool) {
	waiting := new(make(chan struct{}))
	a.flushed.CompareAndSwap(nil, waiting) // a second click waits with the first
	waiting = cmp.Or(a.flushed.Load(), waiting)
	a.Desktop.Emit(EventClosing, nil)
	select {
	case <-*waiting:
		return true
	case <-time.After(patience):
		return false
	}
}

// SaveElsewhere asks for a file and writes the unsaved games to it. It returns the path, or "" if the user cancels.
func (a *App) SaveElsewhere() (string, error) {
	return a.saveAs(text.New("dialog.save-elsewhere"), "tabiya-unsaved.pgn", a.unsavedGames()...)
}

func (a *App) unsavedGames() (games []*tree.Game) {
	_ = Do(a, func(s *Session) { // without a session nothing was played
		for _, unsaved := range s.Unsaved() {
			games = append(games, unsaved.Game)
		}
	})
	return games
}

// Unsaved tries once more to save everything, and returns the games that the disk still lacks.
func (s *Session) Unsaved() []feature.UnsavedGame {
	if s.Saves.Retry() == nil {
		return nil
	}
	return append(s.Table.Unsaved(), s.Board.Unsaved()...)
}

// rescue leaves games in a private file in the user's home folder, or failing that the temporary one.
func rescue(games []*tree.Game) {
	home, _ := os.UserHomeDir() // without one, the temporary folder is tried twice
	for _, folder := range []string{home, os.TempDir()} {
		if len(games) == 0 {
			return
		}
		if file, err := os.CreateTemp(folder, "tabiya-unsaved-*.pgn"); err == nil {
			if cmp.Or(file.Close(), writeGames(file.Name(), games)) == nil {
				fmt.Fprintln(os.Stderr, text.New("warning.rescued", "path", file.Name()))
				return
			}
			_ = os.Remove(file.Name())
		}
	}
}
