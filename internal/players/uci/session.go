// Package uci speaks the Universal Chess Interface for the engine and the opponents.
package uci

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/version"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

// longestLine holds the moves of the longest possible game several times over.
const longestLine = 1 << 20

// session is one conversation. Its commands never wait for a search, so "stop" is always heard.
type session struct {
	out      io.Writer
	outMutex sync.Mutex

	options options
	played  *line.Line       // nil after a refused position
	engine  *engine.Engine   // nil once an option has outdated it
	player  *opponent.Player // likewise
	newGame bool             // the engine must forget before it next searches
	tasks   []*task
}

// Run answers commands until "quit" or the end of the input. At the end of the input it lets
// searches that have a limit finish, so that commands can be piped in.
func Run(ctx context.Context, in io.Reader, out io.Writer) error {
	s := &session{out: out, options: defaultOptions(), played: &line.Line{Start: rules.Start()}, newGame: true}
	defer s.wait()
	lines := bufio.NewReaderSize(in, longestLine)
	for {
		command, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			if bytes.Contains(command, []byte("position")) {
				s.played = nil
			}
			for command = nil; errors.Is(err, bufio.ErrBufferFull); {
				_, err = lines.ReadSlice('\n')
			}
			s.complain(fmt.Errorf("a line of more than %d bytes was ignored", longestLine))
		}
		if quit := s.handle(ctx, strings.Fields(strings.TrimPrefix(string(command), "\ufeff"))); quit {
			s.stop(func(t *task) bool { return !t.isPerft })
			return nil
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *session) handle(ctx context.Context, words []string) (quit bool) {
	if len(words) == 0 {
		return false
	}
	var err error
	switch args := words[1:]; words[0] {
	case "uci":
		s.say("id name Tabiya %s\nid author The Tabiya project\n%suciok", version.Number, describeOptions())
	case "isready":
		if s.awaitEnding() {
			s.prepare()(ctx)
		}
		s.say("readyok")
	case "setoption":
		err = s.setOption(args)
	case "ucinewgame":
		s.newGame = true
		s.played, err = readPosition([]string{"startpos"}, s.options.on(optionChess960))
	case "position":
		s.played, err = readPosition(args, s.options.on(optionChess960))
	case "go":
		err = s.start(ctx, args)
	case "stop":
		s.stop(func(*task) bool { return true })
	case "ponderhit":
		for _, t := range s.tasks {
			t.ponderHit()
			t.endless = t.endless && !t.ponders
		}
	case "debug", "register":
	case "quit":
		return true
	default:
		// The protocol says to skip unknown words and read on. Only a plain "quit" ends the process.
		known := slices.IndexFunc(words, func(word string) bool {
			return slices.Contains([]string{"uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit"}, word)
		})
		s.complain(fmt.Errorf("unknown command %.40q; tabiya-cli --help lists what else this program does", words[0]))
		return known > 0 && s.handle(ctx, words[known:])
	}
	if err != nil {
		s.complain(err)
	}
	return false
}

// prepare makes the engine and player current, and returns the work that must precede their next search.
func (s *session) prepare() func(context.Context) {
	resized := s.engine == nil
	if resized {
		s.engine, s.newGame = engine.New(engine.Options{HashMB: s.options[optionHash], Threads: s.options[optionThreads]}), true
	}
	if s.player == nil {
		s.player = opponent.WithEngine(uint64(s.options[optionSeed]), s.engine)
	}
	e, forget := s.engine, s.newGame
	s.newGame = false
	return func(ctx context.Context) {
		if resized {
			// Left to itself, the collector would keep the old table beside the new one.
			debug.FreeOSMemory()
		}
		if forget {
			// A first search makes the engine take its memory now, and not on the clock.
			_, _ = e.Search(ctx, engine.Request{Depth: 1})
			e.Reset()
		}
	}
}

func (s *session) say(format string, args ...any) {
	s.outMutex.Lock()
	defer s.outMutex.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
}

func (s *session) complain(err error) {
	s.say("info string %s", strings.Join(strings.Fields(err.Error()), " "))
}
