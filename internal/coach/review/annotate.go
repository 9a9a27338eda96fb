package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const betterLineSteps = 5

var glyphs = map[Mark]tree.Mark{Inaccuracy: tree.Inaccuracy, Mistake: tree.Mistake, Blunder: tree.Blunder}

// Annotate returns a copy of a game with its review written in: evaluations, marks, sentences,
// better lines and refutations. The game's own notes stay, and annotating twice adds nothing.
func Annotate(game *tree.Game, review Review) (*tree.Game, error) {
	game = game.Clone()
	position, nodes := game.Start, game.MainLine()
	for i, move := range review.Moves {
		if i >= len(nodes) || position.UCI(nodes[i].Move) != move.UCI {
			return nil, fmt.Errorf("the review and the game differ at half-move %d", i+1)
		}
		if err := annotateMove(game, nodes[i], position, move); err != nil {
			return nil, err
		}
		line.Play(&position, nodes[i].Move)
	}
	if review.Story != nil {
		addNote(game.Root, review.Story.Message("").String())
	}
	if game.Tag("Annotator") == "" {
		game.SetTag("Annotator", "Tabiya")
	}
	for _, side := range []struct {
		tag      string
		accuracy *int
	}{{"WhiteAccuracy", review.Accuracy.White}, {"BlackAccuracy", review.Accuracy.Black}} {
		if side.accuracy != nil {
			game.SetTag(side.tag, fmt.Sprint(*side.accuracy))
		}
	}
	return game, nil
}

// comment is the note on a marked move.
func comment(move Move) string {
	sentences := []text.Message{text.New("review.mark", "mark", move.Mark)}
	if move.Reason != nil {
		sentences = append(sentences, move.Reason.Message(""))
	}
	sentences = append(sentences, text.New("review.betterWas", "move", text.Moves(move.BestSAN)))
	if move.Better != nil && move.Better.Purpose.IsTelling() && (move.Reason == nil || !move.Reason.Missed) {
		sentences = append(sentences, move.Better.Message(""))
	}
	return text.Sentences(sentences...).String()
}

func annotateMove(game *tree.Game, node *tree.Node, before rules.Position, move Move) error {
	if !move.After.Checkmate {
		node.SetEval(tree.Eval{Centipawns: move.After.Centipawns, Mate: move.After.Mate})
	}
	if move.Mark == "" {
		return nil
	}
	// A move takes one sign, and the annotator's own comes first.
	if !slices.ContainsFunc(node.Marks(), func(m tree.Mark) bool { return tree.Good <= m && m <= tree.Inaccuracy }) {
		node.AddMark(glyphs[move.Mark])
	}
	addNote(node, comment(move))

	lines := [][]string{move.BestLine[:min(len(move.BestLine), betterLineSteps)]}
	if move.Better != nil && len(move.Better.Line) > len(lines[0]) {
		lines[0] = move.Better.Line
	}
	if reason := move.Reason; reason != nil && reason.Missed {
		lines[0] = reason.Line
	} else if reason != nil {
		lines = append(lines, append([]string{move.UCI}, reason.Line...))
	}
	for _, written := range lines {
		parsed, err := line.Parse(before, written)
		if err != nil {
			return err
		}
		addVariation(game, node.Parent(), parsed.Moves)
	}
	return nil
}

func addNote(node *tree.Node, note string) {
	if !strings.Contains(strings.Join(strings.Fields(node.Text()), " "), note) {
		node.SetText(strings.TrimSpace(node.Text() + " " + note))
	}
}

// addVariation adds a line where it leaves the main line, and never makes the main line longer.
func addVariation(game *tree.Game, from *tree.Node, line []rules.Move) {
	if hasLine(from, line) {
		return
	}
	for from.Next().Move == line[0] && from.Next().Next() != nil {
		from, line = from.Next(), line[1:]
	}
	add := game.Add
	if from.Next().Move == line[0] {
		add = game.Append
	}
	for _, m := range line {
		from = add(from, m)
	}
}

func hasLine(from *tree.Node, line []rules.Move) bool {
	return len(line) == 0 || slices.ContainsFunc(from.Children(), func(child *tree.Node) bool {
		return child.Move == line[0] && hasLine(child, line[1:])
	})
}
