package practice

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// longestSolution cuts a main line that runs on to the end of a game.
	longestSolution           = 15
	mostDiagrams              = 50
	longestTitle, longestTask = 80, 300
)

// exercisesIn takes a set-up position as one exercise, and each diagram of a whole game as one.
func exercisesIn(game *tree.Game) (found []kept, err error) {
	starts := []*tree.Node{game.Root}
	if game.Start == rules.Start() {
		starts = slices.DeleteFunc(game.MainLine(), func(n *tree.Node) bool { return !isDiagram(n) })
		err = text.New("practice.own.whole-game")
	}
	for _, start := range starts[:min(len(starts), mostDiagrams)] {
		var k kept
		if k, err = exerciseAt(game, start); err == nil {
			found = append(found, k)
		}
	}
	if len(found) > 0 {
		return found, nil
	}
	return nil, err
}

// isDiagram knows the signs of ChessBase and of Scid.
func isDiagram(n *tree.Node) bool {
	_, isQuestion := n.Command("tqu")
	return isQuestion || strings.Contains(n.Comment(), "[#]") || hasMark(n, 201, 220, 221)
}

func hasMark(n *tree.Node, marks ...tree.Mark) bool {
	return slices.ContainsFunc(n.Marks(), func(mark tree.Mark) bool { return slices.Contains(marks, mark) })
}

func isBad(n *tree.Node) bool { return hasMark(n, tree.Mistake, tree.Blunder) }

// exerciseAt takes the moves after a node as the solution.
func exerciseAt(game *tree.Game, from *tree.Node) (kept, error) {
	comment := strings.TrimSpace(strings.ReplaceAll(from.Text(), "[#]", ""))
	isSetUp := from == game.Root
	if pass := from.Next(); pass != nil && pass.Move == rules.NoMove {
		from = pass
	}
	position := game.PositionAt(from)
	m := &material{FEN: position.FEN(), Chess960: position.Chess960(), Title: titleOf(game)}
	if beginsWithOpponent(game, position, from.Next()) {
		from = from.Next()
		m.Previous, position = []string{position.UCI(from.Move)}, game.PositionAt(from)
	}
	for _, try := range from.Children() {
		switch {
		case try.Move == rules.NoMove:
		case isBad(try):
			m.Wrong = append(m.Wrong, position.UCI(try.Move))
		case m.Solution == nil:
			m.Solution = lineFrom(position, try).UCI()
		default:
			m.Listed = append(m.Listed, position.UCI(try.Move))
		}
	}
	if err := m.readComment(position, comment); err != nil {
		return kept{}, err
	}
	// The solver has the last move. A drill that Tabiya wrote asks only for the first, and so does a game that goes on.
	if length := min(len(m.Solution), longestSolution); game.Tag("Motif") != "" || !isSetUp && len(m.Solution) > length {
		m.Solution = m.Solution[:min(1, length)]
	} else if length > 0 {
		m.Solution = m.Solution[:length-(length+1)%2]
	}
	return m.kept()
}

// lineFrom follows a node and what comes after it, up to any null move.
func lineFrom(before rules.Position, n *tree.Node) line.Line {
	var moves []rules.Move
	for ; n != nil && n.Move != rules.NoMove; n = n.Next() {
		moves = append(moves, n.Move)
	}
	return line.From(before, moves...)
}

// beginsWithOpponent reports whether the side that moves second is the solver, as in Lichess's puzzles.
func beginsWithOpponent(game *tree.Game, position rules.Position, first *tree.Node) bool {
	whole := lineFrom(position, first)
	switch {
	case len(whole.Moves) < 2:
		return false
	case isBad(first):
		return !slices.ContainsFunc(first.Parent().Children(), func(other *tree.Node) bool { return !isBad(other) })
	case len(whole.Moves)%2 == 1 || len(whole.Moves) > longestSolution+1 || hasMark(first, tree.Good, tree.Brilliant):
		return false
	}
	second := term.SideOf(position.Turn().Other())
	return game.Tag("Themes") != "" || whole.Game().Ending() == rules.Checkmate || term.Result(game.Result()) == term.WinFor(second)
}

var (
	epdOperation = regexp.MustCompile(`(?:^|;)\s*(bm|am|pv|dm|ce|id|acd|c\d)\s+([^;]*)`)
	epdString    = regexp.MustCompile(`"[^"]*"`)
	// moveWord leaves out move numbers, results, and a length of mate such as #3.
	moveWord = regexp.MustCompile(`\b(?:[A-Za-z][\w=-]+|0-0(?:-0)?)`)
)

// readComment takes what stands beside a position: EPD's operations, a bare solution, or the task.
func (m *material) readComment(position rules.Position, comment string) error {
	if epdOperation.MatchString(comment) {
		return m.readOperations(position, comment)
	}
	comment = clip(comment, longestTask)
	words := moveWord.FindAllString(comment, -1)
	if solution, err := line.Parse(position, words); err == nil && len(m.Solution) == 0 && len(words) > 0 {
		m.Solution = solution.UCI()
		return nil
	}
	givesAway := func(word string) bool {
		move, err := position.ParseMove(word)
		return err == nil && (len(m.Solution) == 0 || position.UCI(move) == m.Solution[0])
	}
	if !slices.ContainsFunc(words, givesAway) {
		m.Task = comment
	}
	return nil
}

// readOperations takes an EPD line's best moves, its moves to avoid and its line. The rest would give the answer away.
func (m *material) readOperations(position rules.Position, operations string) error {
	moves := map[string]*[]string{"bm": &m.Right, "am": &m.Wrong}
	var expected []string
	for _, operation := range epdOperation.FindAllStringSubmatch(epdString.ReplaceAllString(operations, `""`), -1) {
		words, list := moveWord.FindAllString(operation[2], -1), moves[operation[1]]
		if whole, err := line.Parse(position, words); err == nil && operation[1] == "pv" {
			expected = whole.UCI()
		}
		for i := 0; list != nil && i < len(words); i++ {
			move, err := position.ParseMove(words[i])
			if err != nil {
				return notation.Message(err)
			}
			*list = append(*list, position.UCI(move))
		}
	}
	switch {
	case len(m.Solution) > 0:
	case len(expected) > 0 && (len(m.Right) == 0 || slices.Contains(m.Right, expected[0])):
		m.Solution = expected
	case len(m.Right) > 0:
		m.Solution = m.Right[:1]
	}
	return nil
}

func titleOf(game *tree.Game) string {
	var known []string
	for _, name := range []string{"Event", "White", "Black"} {
		if value := game.Tag(name); !tree.IsUnknown(value) {
			known = append(known, value)
		}
	}
	return clip(strings.Join(known, " · "), longestTitle)
}

func clip(words string, letters int) string {
	if all := []rune(words); len(all) > letters {
		return string(all[:letters]) + "…"
	}
	return words
}
