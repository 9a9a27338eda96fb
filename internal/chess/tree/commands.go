package tree

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// command matches what programs keep inside comments, such as [%clk 0:05:00].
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

// SetClock records the time that the mover had left, to the millisecond.
func (n *Node) SetClock(left time.Duration) {
	ms := max(0, left.Milliseconds())
	fraction := strings.TrimRight(fmt.Sprintf(".%03d", ms%1000), ".0")
	n.SetCommand("clk", fmt.Sprintf("%d:%02d:%02d%s", ms/3_600_000, ms/60_000%60, ms/1000%60, fraction))
}

// Eval is a verdict from White's side: mate in so many moves unless Mate is 0, and otherwise Centipawns.
type Eval struct{ Centipawns, Mate int }

// SetEval records the evaluation after the move.
func (n *Node) SetEval(eval Eval) {
	if eval.Mate != 0 {
		n.SetCommand("eval", "#"+strconv.Itoa(eval.Mate))
	} else {
		n.SetCommand("eval", strconv.FormatFloat(float64(eval.Centipawns)/100, 'f', 2, 64))
	}
}
