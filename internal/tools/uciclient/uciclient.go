// Package uciclient adds what the tools ask of another engine to the app's own client.
package uciclient

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/players/outside"
)

// answerTimeout is how long an engine may take over anything but a search.
const answerTimeout = 5 * time.Minute

// Engine is a running engine. It is not safe for concurrent use.
type Engine struct{ *outside.Program }

// Line is a line of play with its score, from the mover's side.
type Line struct {
	Centipawns int
	Mate       int // moves to mate, negative when being mated, or 0
	Moves      []string
}

// Answer is the end of one search.
type Answer struct {
	Best  string
	Lines []Line // the last report of each MultiPV line, best first
	Nodes int64
}

// Start runs a program and sets options given as "Name=value".
func Start(program string, options ...string) (*Engine, error) {
	path, err := Find(program)
	if err != nil {
		return nil, err
	}
	running, err := outside.Start(exec.Command(path))
	if err != nil {
		return nil, err
	}
	e := &Engine{running}
	if err := e.handshake(options); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Find looks for a program on the PATH, and then in Debian's games folder.
func Find(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		if games, gamesErr := exec.LookPath("/usr/games/" + program); gamesErr == nil {
			return games, nil
		}
	}
	return path, err
}

func (e *Engine) handshake(options []string) error {
	if err := e.Greet(answerTimeout); err != nil {
		return err
	}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if err := e.Send("setoption name " + name + " value " + value); err != nil {
			return err
		}
	}
	return e.NewGame()
}

// NewGame makes the engine forget earlier searches, and waits until it is ready.
func (e *Engine) NewGame() error { return e.Ready(answerTimeout, "ucinewgame") }

// Search searches a position, given as a FEN with any "moves ...", under limits such as "depth 14".
func (e *Engine) Search(position, limits string) (Answer, error) {
	if err := e.Send("position fen "+position, "go "+limits); err != nil {
		return Answer{}, err
	}
	return e.Await(time.Hour)
}

// Await reads the answer to the oldest search that was sent and not yet read.
func (e *Engine) Await(timeout time.Duration) (Answer, error) {
	var answer Answer
	var reports []string
	err := e.Ask(nil, "bestmove", timeout, func(line string) {
		if strings.HasPrefix(line, "bestmove") {
			answer.Best = wordAfter(line, "bestmove ")
		} else if strings.Contains(line, " score ") {
			index := max(numberAfter(line, " multipv "), 1) - 1
			for len(reports) <= index {
				reports = append(reports, "")
			}
			reports[index] = line
		}
	})
	// Reading only the last of each matters to the data generator's speed.
	for _, last := range reports {
		report, _ := outside.ReadReport(last)
		answer.Lines = append(answer.Lines, Line{report.Centipawns, report.Mate, report.Moves})
		answer.Nodes = max(answer.Nodes, report.Nodes)
	}
	return answer, err
}

// Perft counts the move sequences of a length from a position.
func (e *Engine) Perft(fen string, depth int) (count int, err error) {
	if err := e.Send("position fen "+fen, fmt.Sprint("go perft ", depth)); err != nil {
		return 0, err
	}
	const total = "Nodes searched: "
	err = e.Ask(nil, total, answerTimeout, func(line string) { count = numberAfter(line, total) })
	return count, err
}

// Term is a part of Stockfish's classical evaluation, in pawns from White's side.
type Term struct{ Middlegame, Endgame float64 }

// Terms returns Stockfish's classical evaluation by name. It is empty for a position in check.
func (e *Engine) Terms(fen string) (map[string]Term, error) {
	if err := e.Send("position fen "+fen, "eval"); err != nil {
		return nil, err
	}
	terms := map[string]Term{}
	return terms, e.Ask(nil, "Final evaluation", answerTimeout, func(line string) {
		var term Term
		if cells := strings.Split(line, "|"); len(cells) == 6 {
			if _, err := fmt.Sscan(cells[4], &term.Middlegame, &term.Endgame); err == nil {
				terms[strings.TrimSpace(cells[1])] = term
			}
		}
	})
}

func wordAfter(line, key string) string {
	_, rest, _ := strings.Cut(line, key)
	word, _, _ := strings.Cut(rest, " ")
	return word
}

func numberAfter(line, key string) int {
	number, _ := strconv.Atoi(wordAfter(line, key))
	return number
}
