package outside

import (
	"cmp"
	"context"
	"maps"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// patience is how long a program may take to answer, to load what its options name, to say anything
// in a search, and to stop one, and how long it is kept without work.
var patience = struct{ answer, loading, firstWord, stop, idle time.Duration }{
	10 * time.Second, 30 * time.Second, 15 * time.Second, 2 * time.Second, time.Minute,
}

// Setup is a program with the values of those options that the user has changed.
type Setup struct {
	Path   string
	Values map[string]string
}

// Equal reports whether a program that was started for one setup will do for the other.
func (s Setup) Equal(other Setup) bool {
	return s.Path == other.Path && maps.Equal(s.Values, other.Values)
}

// Request is a line with no null move, whose last position is to be searched.
type Request struct {
	Line     line.Line
	Lines    int
	MoveTime time.Duration
	// Progress, if set, is called on the goroutine that asked for the search.
	Progress func(Result)
}

// Result is what a program has found. Each line has a move or more, and all are legal.
type Result struct {
	Lines []engine.Line
	Depth int
	// Illegal is set if a line had to be cut short or left out.
	Illegal bool
}

// Describe runs a program just long enough to learn its name and options.
func Describe(ctx context.Context, path string) (name string, options []Option, err error) {
	p, err := startBeside(path)
	if err != nil {
		return "", nil, err
	}
	defer p.Close()
	defer context.AfterFunc(ctx, p.Close)()
	err = p.Greet(patience.answer)
	return p.Name, p.Options, cmp.Or(ctx.Err(), err)
}

// startBeside runs a program in its own folder, where engines look for their networks and books.
func startBeside(path string) (*Program, error) {
	if !filepath.IsAbs(path) {
		return nil, text.New("engines.missing", "path", path)
	}
	return Start(&exec.Cmd{Path: path, Args: []string{path}, Dir: filepath.Dir(path)})
}

// Runner keeps one program running from search to search, so that it remembers what it found. The
// zero value is ready, and safe for concurrent use.
type Runner struct {
	// turn is held by whoever talks to the program, and guards the fields up to mu.
	turn    sync.Mutex
	program *Program
	setup   Setup
	life    context.Context
	idle    *time.Timer

	mu      sync.Mutex
	end     context.CancelFunc
	running sync.WaitGroup
}

// Search analyses a position. It returns [context.Canceled] if the program is released meanwhile.
func (r *Runner) Search(ctx context.Context, setup Setup, request Request) (result Result, err error) {
	var declined error
	err = r.use(ctx, setup, true, func(p *Program) (err error) {
		if request.Line.Start.Chess960() && p.option(chess960Option) == nil {
			declined = text.New("engines.no-chess960", "name", p.Name)
		} else {
			result, err = p.search(ctx, request)
		}
		return err
	})
	return result, cmp.Or(err, declined)
}

// Try sees whether a program takes a setup, and presses a button of it if one is named. A program
// that had to be started for this is ended again.
func (r *Runner) Try(ctx context.Context, setup Setup, button string) error {
	return r.use(ctx, setup, false, func(p *Program) error {
		if button == "" {
			return nil
		}
		option := p.option(button)
		if option == nil || option.Kind != Button {
			return text.New("engines.no-button", "name", p.Name, "option", button)
		}
		press, _ := option.command("") // a button refuses nothing
		return p.Ready(patience.loading, press)
	})
}

func (r *Runner) use(ctx context.Context, setup Setup, keep bool, work func(*Program) error) (err error) {
	r.turn.Lock()
	defer r.turn.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	if r.idle != nil {
		r.idle.Stop()
	}
	wasRunning := r.life != nil && r.life.Err() == nil && r.setup.Equal(setup)
	if !wasRunning {
		err = r.start(ctx, setup, keep)
	}
	if err == nil {
		err = work(r.program)
	}
	if r.life != nil && r.life.Err() != nil && err != nil {
		err = context.Canceled // we ended it, so it is not to blame
	}
	if err != nil || !keep && !wasRunning {
		r.Release()
	} else {
		r.idle = time.AfterFunc(patience.idle, r.Release)
	}
	return cmp.Or(ctx.Err(), err)
}

// start replaces the program. One that is to be kept outlasts ctx, so that stepping through a game
// does not start a slow one over and over.
func (r *Runner) start(ctx context.Context, setup Setup, keep bool) error {
	r.endAndWait()
	if err := r.beginLife(ctx, keep); err != nil {
		return err
	}
	p, err := startBeside(setup.Path)
	if err != nil {
		return err
	}
	r.program, r.setup = p, setup
	life := r.life
	r.running.Go(func() { <-life.Done(); p.Close() })
	if err := p.Greet(patience.answer); err != nil {
		return err
	}
	var commands []string
	for _, option := range p.Options {
		if value, changed := setup.Values[option.Name]; changed && option.Kind != Button && !option.IsAutomatic() {
			command, err := option.command(value)
			if err != nil {
				return err
			}
			commands = append(commands, command)
		}
	}
	return p.Ready(patience.loading, append(commands, "ucinewgame")...)
}

// beginLife looks at ctx under the lock, so that cancelling and then releasing leaves nothing running.
func (r *Runner) beginLife(ctx context.Context, outlast bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	if outlast {
		ctx = context.WithoutCancel(ctx)
	}
	r.life, r.end = context.WithCancel(ctx)
	return nil
}

// Release ends the program without waiting for it.
func (r *Runner) Release() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.end != nil {
		r.end()
	}
}

func (r *Runner) endAndWait() {
	r.Release()
	r.running.Wait()
}

// Close ends the program, and waits until it has gone.
func (r *Runner) Close() {
	r.Release()
	r.turn.Lock()
	defer r.turn.Unlock()
	r.endAndWait()
}
