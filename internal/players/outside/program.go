// Package outside drives a UCI engine that is another program. Nothing that it says is trusted: every
// wait has an end, its output has limits, and its moves are checked against the board.
package outside

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/child"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// These are far above the hundreds of short lines with which an engine answers a search.
	longestLine, mostLines, mostBytes = 1 << 16, 200_000, 32 << 20
	mostOptions                       = 500
	longestName, longestComplaint     = 60, 200
	quitPatience                      = time.Second
)

// Program is a running engine. One goroutine may talk to it, and any may close it. After an error it
// is good only for closing.
type Program struct {
	// Name is what the engine calls itself, or else its file's name.
	Name    string
	Options []Option
	// Batched makes reading wait for output to pile up, which saves a wake-up a line when many
	// short searches are queued.
	Batched bool

	process       *child.Process
	input, output *os.File
	lines         *bufio.Scanner
	overdue       atomic.Bool
	// complaint is the first error that it reported in the answer being read.
	complaint string
}

// Start runs a command, and says nothing to it yet.
func Start(command *exec.Cmd) (*Program, error) {
	p := &Program{Name: NameOf(command.Path)}
	theirInput, input, inputErr := os.Pipe()
	output, theirOutput, outputErr := os.Pipe()
	p.input, p.output, command.Stdin, command.Stdout = input, output, theirInput, theirOutput
	err := errors.Join(inputErr, outputErr)
	if err == nil {
		p.process, err = child.Start(command)
	}
	if _, _ = theirInput.Close(), theirOutput.Close(); err != nil {
		_, _ = input.Close(), output.Close()
		return nil, startFailure(command.Path, err)
	}
	p.lines = bufio.NewScanner(pacedReader{p})
	p.lines.Buffer(make([]byte, longestLine), longestLine)
	return p, nil
}

func startFailure(path string, err error) error {
	if _, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) {
		return text.New("engines.missing", "path", path)
	}
	if errors.Is(err, fs.ErrPermission) {
		return text.New("engines.not-executable", "path", path)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return text.Because(err, "engines.not-started", "path", path)
}

// Greet learns the engine's name and options.
func (p *Program) Greet(patience time.Duration) error {
	err := p.Ask([]string{"uci"}, "uciok", patience, func(line string) {
		words := strings.Fields(line)
		if len(words) > 2 && words[0] == "id" && words[1] == "name" {
			p.Name = cmp.Or(excerpt(words[2:], longestName), p.Name)
		} else if option, ok := readOption(words); ok && len(p.Options) < mostOptions && p.option(option.Name) == nil {
			p.Options = append(p.Options, option)
		}
	})
	if errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, io.ErrUnexpectedEOF) {
		return text.Because(err, "engines.not-uci", "name", p.Name)
	}
	return err
}

// option finds one whatever its case, as UCI does.
func (p *Program) option(name string) *Option {
	if at := slices.IndexFunc(p.Options, func(o Option) bool { return strings.EqualFold(o.Name, name) }); at >= 0 {
		return &p.Options[at]
	}
	return nil
}

var errLineBreak = errors.New("a UCI command has a line break")

// Send writes commands, one a line.
func (p *Program) Send(commands ...string) error {
	if slices.ContainsFunc(commands, func(command string) bool { return strings.ContainsAny(command, "\r\n") }) {
		return errLineBreak
	}
	_, err := io.WriteString(p.input, strings.Join(commands, "\n")+"\n")
	return err
}

// Ask sends any commands, and gives each line of the answer to a function, up to one that starts
// with last. If patience runs out, the program is killed and the error is [os.ErrDeadlineExceeded].
func (p *Program) Ask(commands []string, last string, patience time.Duration, each func(line string)) error {
	defer p.killAfter(patience).Stop()
	if len(commands) > 0 {
		// If the program has gone, reading tells why.
		if err := p.Send(commands...); errors.Is(err, errLineBreak) {
			return err
		}
	}
	p.complaint = ""
	for lines, bytes := 0, 0; p.lines.Scan(); lines++ {
		if bytes += len(p.lines.Bytes()); lines > mostLines || bytes > mostBytes {
			return text.New("engines.flood", "name", p.Name)
		}
		line := strings.TrimSpace(p.lines.Text())
		if each(line); strings.HasPrefix(line, last) {
			return nil
		}
		p.noteComplaint(line)
	}
	return p.whyOutputEnded()
}

// Ready sends commands, and waits until the engine has carried them out.
func (p *Program) Ready(patience time.Duration, commands ...string) error {
	return p.Ask(append(slices.Clip(commands), "isready"), "readyok", patience, func(string) {})
}

func (p *Program) noteComplaint(line string) {
	words := strings.TrimPrefix(line, "info string ")
	if p.complaint == "" && len(words) > len("error") && strings.EqualFold(words[:len("error")], "error") {
		p.complaint = excerpt(strings.Fields(words), longestComplaint)
	}
}

func (p *Program) whyOutputEnded() error {
	if errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return text.New("engines.flood", "name", p.Name)
	}
	if p.overdue.Load() {
		return text.Because(os.ErrDeadlineExceeded, "engines.hung", "name", p.Name)
	}
	p.Close()
	ended := text.New("engines.ended", "name", p.Name)
	if status := p.process.Wait(); status != nil {
		ended = text.New("engines.crashed", "name", p.Name, "status", status.Error())
	}
	if p.complaint != "" {
		ended = text.Sentences(ended, text.New("engines.said", "words", p.complaint))
	}
	return errors.Join(ended, io.ErrUnexpectedEOF)
}

// killAfter closes the pipes too, which frees whoever waits on one.
func (p *Program) killAfter(patience time.Duration) *time.Timer {
	return time.AfterFunc(patience, func() {
		p.overdue.Store(true)
		p.process.Kill()
		_, _ = p.input.Close(), p.output.Close()
	})
}

// Close asks the program to quit, kills it if it does not, and waits until it has gone.
func (p *Program) Close() {
	defer p.killAfter(quitPatience).Stop()
	_, _ = p.Send("stop", "quit"), p.input.Close()
	_, _ = p.process.Wait(), p.output.Close()
}

type pacedReader struct{ program *Program }

func (r pacedReader) Read(buffer []byte) (int, error) {
	if r.program.Batched {
		time.Sleep(3 * time.Millisecond)
	}
	return r.program.output.Read(buffer)
}

// excerpt makes a program's words fit to show.
func excerpt(words []string, longest int) string {
	letters := slices.DeleteFunc([]rune(strings.Join(words, " ")), isControl)
	if len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return string(letters)
}
