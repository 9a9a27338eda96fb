package analysis

import (
	"io"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

// PGN returns the game with its variations, comments and arrows.
func (b *Board) PGN() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return pgn.Format(b.doc.game)
}

// Export writes the game to the file that ask names, with its review if that is
// done. It returns the path, which is empty if the user cancelled.
func (b *Board) Export(ask func(title, suggestedName string) (string, error)) (string, error) {
	gameID, text, err := b.annotated()
	if err != nil {
		return "", err
	}
	path, err := ask("Export game", library.New(b.config.Store).FileName(b.config.Context, []int64{gameID}))
	if err != nil || path == "" {
		return "", err
	}
	return path, files.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func (b *Board) annotated() (gameID int64, text string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	game, of := b.doc.game, b.doc.subject()
	// A database that cannot be read is a reason to export, so it only costs the review.
	if current, _ := b.config.Reviews.status(b.config.Context, of); current.state == view.ReviewDone {
		if game, err = review.Annotate(game, current.result); err != nil {
			return 0, "", err
		}
	}
	return of.gameID, pgn.Format(game), nil
}
