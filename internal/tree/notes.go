package tree

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// notes are kept apart, since most moves have none.
type notes struct {
	comment, before string
	marks           []Mark
}

// Mark is a numeric annotation glyph of the PGN standard.
type Mark uint8

// The marks that judge a move.
const (
	Good        Mark = 1 + iota // !
	Mistake                     // ?
	Brilliant                   // !!
	Blunder                     // ??
	Interesting                 // !?
	Inaccuracy                  // ?!
)

var markSymbols = map[Mark]string{
	Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Inaccuracy: "?!", 7: "□",
	10: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+-", 19: "-+",
	22: "⨀", 32: "⟳", 36: "↑", 40: "→", 44: "=/∞", 132: "⇆", 138: "⊕", 140: "∆", 146: "N",
}

// String returns the sign that books print, or else the PGN form such as "$24".
func (m Mark) String() string {
	if symbol, known := markSymbols[m]; known {
		return symbol
	}
	return "$" + strconv.Itoa(int(m))
}

var noNotes notes

func (n *Node) read() *notes {
	if n.notes == nil {
		return &noNotes
	}
	return n.notes
}

func (n *Node) write() *notes {
	if n.notes == nil {
		n.notes = new(notes)
	}
	return n.notes
}

// Comment returns the whole comment after the move, with commands such as [%clk 0:05:00].
func (n *Node) Comment() string { return n.read().comment }

// SetComment replaces the whole comment after the move.
func (n *Node) SetComment(text string) { n.write().comment = text }

// Before returns the comment that introduces a variation's first move.
func (n *Node) Before() string { return n.read().before }

// SetBefore replaces the comment before the move.
func (n *Node) SetBefore(text string) { n.write().before = text }

// Marks returns the node's own list of marks.
func (n *Node) Marks() []Mark { return n.read().marks }

// SetMarks replaces the marks.
func (n *Node) SetMarks(marks ...Mark) { n.write().marks = slices.Clone(marks) }

// AddMark adds a mark unless the move has it.
func (n *Node) AddMark(mark Mark) {
	if !slices.Contains(n.Marks(), mark) {
		n.write().marks = append(n.Marks(), mark)
	}
}

var command = regexp.MustCompile(`\[%(\w+)\s*([^\]]*)\]`)

// Text returns the comment without its commands.
func (n *Node) Text() string {
	return strings.Join(strings.Fields(command.ReplaceAllString(n.Comment(), " ")), " ")
}

// SetText replaces the comment's words and keeps its commands.
func (n *Node) SetText(text string) {
	n.SetComment(strings.TrimSpace(strings.Join(append(command.FindAllString(n.Comment(), -1), text), " ")))
}

// Command returns the operand of a command such as [%cal Ge2e4], and whether the comment has it.
func (n *Node) Command(name string) (string, bool) {
	for _, found := range command.FindAllStringSubmatch(n.Comment(), -1) {
		if found[1] == name {
			return strings.TrimSpace(found[2]), true
		}
	}
	return "", false
}

// SetCommand replaces or adds a command. An empty operand removes it.
func (n *Node) SetCommand(name, operand string) {
	comment, written := n.Comment(), ""
	if operand != "" {
		written = "[%" + name + " " + operand + "]"
	}
	for _, at := range command.FindAllStringSubmatchIndex(comment, -1) {
		if comment[at[2]:at[3]] == name {
			n.SetComment(strings.TrimSpace(comment[:at[0]] + written + comment[at[1]:]))
			return
		}
	}
	n.SetComment(strings.TrimSpace(written + " " + comment))
}

// Clock returns the time that the mover had left, and whether the comment says.
func (n *Node) Clock() (time.Duration, bool) {
	operand, _ := n.Command("clk")
	seconds := 0.0
	for part := range strings.SplitSeq(operand, ":") {
		value, err := strconv.ParseFloat(part, 64)
		if seconds = seconds*60 + value; err != nil || !(value >= 0 && seconds < math.MaxInt32) {
			return 0, false
		}
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// SetClock records the time that the mover had left, to the millisecond.
func (n *Node) SetClock(left time.Duration) {
	ms := max(0, left.Milliseconds())
	fraction := strings.TrimRight(fmt.Sprintf(".%03d", ms%1000), ".0")
	n.SetCommand("clk", fmt.Sprintf("%d:%02d:%02d%s", ms/3_600_000, ms/60_000%60, ms/1000%60, fraction))
}

// Eval is a verdict from White's side: mate in so many moves unless Mate is 0, and otherwise Centipawns.
type Eval struct{ Centipawns, Mate int }

// Eval returns the evaluation after the move, and whether the comment has one.
func (n *Node) Eval() (Eval, bool) {
	operand, _ := n.Command("eval")
	operand, _, _ = strings.Cut(operand, ",") // a depth may follow
	if moves, isMate := strings.CutPrefix(operand, "#"); isMate {
		mate, err := strconv.Atoi(moves)
		return Eval{Mate: mate}, err == nil && mate != 0
	}
	pawns, err := strconv.ParseFloat(operand, 64)
	if err != nil || !(math.Abs(pawns) < 1e6) {
		return Eval{}, false
	}
	return Eval{Centipawns: int(math.Round(pawns * 100))}, true
}

// SetEval records the evaluation after the move.
func (n *Node) SetEval(eval Eval) {
	if eval.Mate != 0 {
		n.SetCommand("eval", "#"+strconv.Itoa(eval.Mate))
	} else {
		n.SetCommand("eval", strconv.FormatFloat(float64(eval.Centipawns)/100, 'f', 2, 64))
	}
}
