package tree

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"
)

// command is what programs keep inside comments, such as [%clk 0:05:00].
type command struct {
	start, end    int
	name, operand string
}

// commands yields those of a comment in one pass, however long it is.
func commands(comment string) iter.Seq[command] {
	return func(yield func(command) bool) {
		for at := 0; ; {
			_, rest, _ := strings.Cut(comment[at:], "[%")
			at = len(comment) - len(rest)
			afterName := strings.TrimLeft(rest, nameLetters)
			if rest != "" && len(afterName) == len(rest) {
				continue
			}
			operand, after, isClosed := strings.Cut(afterName, "]")
			found := command{at - len("[%"), len(comment) - len(after), rest[:len(rest)-len(afterName)], strings.TrimSpace(operand)}
			if !isClosed || !yield(found) {
				return
			}
			at = found.end
		}
	}
}

const nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

// Text returns the comment without its commands.
func (n *Node) Text() string { return wordsIn(n.Comment()) }

func wordsIn(comment string) string {
	var words []string
	at := 0
	for c := range commands(comment) {
		words, at = append(words, strings.Fields(comment[at:c.start])...), c.end
	}
	return strings.Join(append(words, strings.Fields(comment[at:])...), " ")
}

func writtenCommands(comment string) (written []string) {
	for c := range commands(comment) {
		written = append(written, comment[c.start:c.end])
	}
	return written
}

// SetText replaces the comment's words and keeps its commands.
func (n *Node) SetText(text string) {
	n.SetComment(strings.TrimSpace(strings.Join(append(writtenCommands(n.Comment()), text), " ")))
}

// Command returns the operand of a command such as [%cal Ge2e4], and whether the comment has it.
func (n *Node) Command(name string) (string, bool) {
	for c := range commands(n.Comment()) {
		if c.name == name {
			return c.operand, true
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
	for c := range commands(comment) {
		if c.name == name {
			n.SetComment(strings.TrimSpace(comment[:c.start] + written + comment[c.end:]))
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

// Clock returns the time that the mover had left, if the comment says.
func (n *Node) Clock() (left time.Duration, known bool) {
	operand, _ := n.Command("clk")
	var hours, minutes, seconds float64
	if _, err := fmt.Sscanf(operand, "%f:%f:%f", &hours, &minutes, &seconds); err != nil {
		return 0, false
	}
	total := (hours*60+minutes)*60 + seconds
	return time.Duration(total * float64(time.Second)), total >= 0 && total < 1e8
}
