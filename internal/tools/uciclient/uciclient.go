// Package uciclient drives a chess engine that runs as another process.
package uciclient

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// answerTimeout is how long an engine may take over anything but a search.
const answerTimeout = 5 * time.Minute

// Engine is a running engine. It is not safe for concurrent use.
type Engine struct {
	// Name is what the engine calls itself.
	Name string
	// Batched makes reading wait for output to pile up, which saves a wake-up a line when many
	// short searches are queued.
	Batched bool

	process *exec.Cmd
	input   io.WriteCloser
	output  *os.File
	lines   *bufio.Scanner
}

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
	e := &Engine{Name: program, process: exec.Command(path)}
	if e.input, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	// A pipe of our own, because only a file can have a read deadline.
	var theirEnd *os.File
	if e.output, theirEnd, err = os.Pipe(); err != nil {
		return nil, err
	}
	e.process.Stdout = theirEnd
	if err := errors.Join(e.process.Start(), theirEnd.Close()); err != nil {
		return nil, err
	}
	e.lines = bufio.NewScanner(pacedReader{e})
	e.lines.Buffer(make([]byte, 1<<16), 1<<20)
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
	if err := e.Send("uci"); err != nil {
		return err
	}
	err := e.readUntil("uciok", answerTimeout, func(line string) {
		if name, ok := strings.CutPrefix(line, "id name "); ok {
			e.Name = name
		}
	})
	if err != nil {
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

// Send writes commands, one a line.
func (e *Engine) Send(commands ...string) error {
	_, err := io.WriteString(e.input, strings.Join(commands, "\n")+"\n")
	return err
}

// NewGame makes the engine forget earlier searches, and waits until it is ready.
func (e *Engine) NewGame() error {
	if err := e.Send("ucinewgame", "isready"); err != nil {
		return err
	}
	return e.readUntil("readyok", answerTimeout, func(string) {})
}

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
	err := e.readUntil("bestmove", timeout, func(line string) {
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
	for _, report := range reports {
		_, moves, _ := strings.Cut(report, " pv ")
		answer.Lines = append(answer.Lines, Line{numberAfter(report, " cp "), numberAfter(report, " mate "), strings.Fields(moves)})
		answer.Nodes = max(answer.Nodes, int64(numberAfter(report, " nodes ")))
	}
	return answer, err
}

// Perft counts the move sequences of a length from a position.
func (e *Engine) Perft(fen string, depth int) (count int, err error) {
	if err := e.Send("position fen "+fen, fmt.Sprint("go perft ", depth)); err != nil {
		return 0, err
	}
	const total = "Nodes searched: "
	err = e.readUntil(total, answerTimeout, func(line string) { count = numberAfter(line, total) })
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
	return terms, e.readUntil("Final evaluation", answerTimeout, func(line string) {
		var term Term
		if cells := strings.Split(line, "|"); len(cells) == 6 {
			if _, err := fmt.Sscan(cells[4], &term.Middlegame, &term.Endgame); err == nil {
				terms[strings.TrimSpace(cells[1])] = term
			}
		}
	})
}

// Close ends the process.
func (e *Engine) Close() {
	_ = e.Send("quit")
	_ = e.input.Close()
	killer := time.AfterFunc(2*time.Second, func() { _ = e.process.Process.Kill() })
	_ = e.process.Wait()
	killer.Stop()
	_ = e.output.Close()
}

func (e *Engine) readUntil(word string, timeout time.Duration, each func(string)) error {
	_ = e.output.SetReadDeadline(time.Now().Add(timeout)) // Windows pipes have none
	for e.lines.Scan() {
		line := e.lines.Text()
		each(line)
		if strings.HasPrefix(line, word) {
			return nil
		}
	}
	err := e.lines.Err()
	if err == nil {
		err = io.ErrUnexpectedEOF
	}
	return fmt.Errorf("%s gave no %s: %w", e.Name, word, err)
}

type pacedReader struct{ engine *Engine }

func (r pacedReader) Read(p []byte) (int, error) {
	if r.engine.Batched {
		time.Sleep(3 * time.Millisecond)
	}
	return r.engine.output.Read(p)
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
