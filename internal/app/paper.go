package app

import (
	"cmp"
	"encoding/base64"

	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Paper binds what is printed. The page has the pieces' pictures, so it lays the files out.
type Paper struct{ app *App }

// Game returns the game on the analysis board, with its review if it has one.
func (p *Paper) Game() (analysis.Printout, error) {
	return Call(p.app, func(s *Session) (analysis.Printout, error) {
		game, err := s.Reviews.Annotate(s.Board.Game())
		if err != nil {
			return analysis.Printout{}, err
		}
		return analysis.Print(game), nil
	})
}

func (p *Paper) Exercises(ids []int64) ([]practice.Problem, error) {
	return Call(p.app, func(s *Session) ([]practice.Problem, error) { return s.Practice.Worksheet(ids) })
}

func (p *Paper) Puzzles(filter practice.Filter, count int) ([]practice.Problem, error) {
	return Call(p.app, func(s *Session) ([]practice.Problem, error) { return s.Practice.PuzzleWorksheet(filter, count) })
}

// Save asks for a file, suggesting a name made of some titles, and writes to it. The content of a
// PNG is in base64. It returns the path, or "" if the user cancels.
func (p *Paper) Save(titles []string, extension, content string) (string, error) {
	return Call(p.app, func(*Session) (path string, err error) {
		bytes := []byte(content)
		if extension == "png" {
			if bytes, err = base64.StdEncoding.DecodeString(content); err != nil {
				return "", err
			}
		}
		name := cmp.Or(files.NameOf(titles...), "tabiya") + "." + extension
		if path, err = p.app.Desktop.SaveFile(text.New("paper.chooser").String(), name); err != nil || path == "" {
			return "", err
		}
		return path, files.WriteBytes(path, bytes)
	})
}
