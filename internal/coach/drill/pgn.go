package drill

import (
	"strconv"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// Game returns the drill as a game from its position. The solution is the main line, and the other
// right answers and the mistake are variations.
func (d *Drill) Game(source *tree.Game) (*tree.Game, error) {
	position, err := d.Position()
	if err != nil {
		return nil, err
	}
	game := tree.New(position)
	for _, name := range []string{"Event", "Site", "Date", "Round", "White", "Black"} {
		if value := source.Tag(name); value != "" {
			game.SetTag(name, value)
		}
	}
	game.SetTag("SourcePly", strconv.Itoa(d.Ply))
	game.SetTag("Motif", string(d.Motif))

	mistake := []string{d.Played}
	if !d.Reason.Missed {
		mistake = append(mistake, d.Reason.Line...)
	}
	lines := [][]string{d.Solution}
	for _, answer := range d.Accepted {
		lines = append(lines, []string{answer})
	}
	for _, written := range append(lines, mistake) {
		parsed, err := line.Parse(position, written)
		if err != nil {
			return nil, err
		}
		node := game.Root
		for _, m := range parsed.Moves {
			node = game.Add(node, m)
		}
	}
	answers := game.Root.Children()
	played := answers[len(answers)-1]
	played.AddMark(tree.Mistake)
	played.SetText(d.Reason.Message("").String())
	return game, nil
}
