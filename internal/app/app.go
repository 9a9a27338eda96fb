// Package app joins the features to the window. Each exported method of
// Games, Analysis and Practice can be called from TypeScript, and is one
// delegation through Call or Do.
package app

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Desktop is what the features need of the window and the system.
type Desktop interface {
	Emit(name string, payload any)
	ReadClipboard() (string, error)
	WriteClipboard(text string) error
	OpenFiles(title, kind string, extensions ...string) ([]string, error)
	SaveFile(title, suggestedName string) (string, error)
	OnFiles(receive func(paths []string))
	ShowWindow()
}

// Env is what the features share. Store, Table and Faults are set by Start.
type Env struct {
	// Context ends when the app closes.
	Context context.Context
	Desktop Desktop
	Store   *store.Store
	Table   *play.Table
	Faults  *fault.Log

	Games    *Games
	Analysis *Analysis
	Practice *Practice

	cancel   context.CancelFunc
	ready    chan struct{}
	startErr error

	// lifecycle keeps erasing and stopping apart.
	lifecycle                       sync.Mutex
	onStop, beforeErase, afterErase []func()
}

// NewEnv prepares the features without touching the disk.
func NewEnv(desktop Desktop) *Env {
	env := &Env{Desktop: desktop, ready: make(chan struct{})}
	env.Context, env.cancel = context.WithCancel(context.Background())
	env.Games, env.Analysis, env.Practice = &Games{env: env}, &Analysis{env: env}, &Practice{env: env}
	return env
}

// Start opens a data folder and starts the features. Calls wait for it, so a
// feature's start must leave slow work to a goroutine.
func (e *Env) Start(folder string) {
	defer close(e.ready)
	e.Faults = fault.NewLog(store.LogPath(folder))
	e.startErr = e.Faults.Run(func() error {
		e.Store = store.OpenForApp(folder, schema.Current())
		e.Table = play.Open(play.Config{
			Store:      e.Store,
			Faults:     e.Faults,
			Searcher:   play.NewComputer(0),
			ReplyDelay: play.VisibleReply,
			Archive:    library.AddPlayed,
			Publish:    func(snapshot view.Snapshot) { e.Desktop.Emit(view.EventSnapshot, snapshot) },
		})
		return nil
	})
	if e.startErr != nil {
		return
	}
	// The others need the reviews of Analysis.
	for _, start := range []func(){e.Analysis.start, e.Practice.start, e.Games.start} {
		e.Guard(start)
	}
}

// Stop ends the features' work, saves the game and closes the data folder.
func (e *Env) Stop() {
	<-e.ready
	e.cancel()
	if e.startErr != nil {
		return
	}
	e.lifecycle.Lock()
	defer e.lifecycle.Unlock()
	e.Guard(e.Table.Close)
	for _, stop := range slices.Backward(e.onStop) {
		e.Guard(stop)
	}
	if err := e.Store.Close(); err != nil {
		e.Faults.Printf("close the database: %v", err)
	}
}

// OnStop has stop called before the store closes. Call it from a feature's start.
func (e *Env) OnStop(stop func()) { e.onStop = append(e.onStop, stop) }

// OnErase has before called to halt a feature's work ahead of "Erase my data",
// and after to begin afresh. Call it from a feature's start.
func (e *Env) OnErase(before, after func()) {
	e.beforeErase, e.afterErase = append(e.beforeErase, before), append(e.afterErase, after)
}

// Erase removes every feature's data.
func (e *Env) Erase() (view.Reply, error) {
	e.lifecycle.Lock()
	defer e.lifecycle.Unlock()
	for _, before := range slices.Backward(e.beforeErase) {
		e.Guard(before)
	}
	reply, err := e.Table.Erase()
	for _, after := range e.afterErase {
		e.Guard(after)
	}
	if err == nil || errors.Is(err, store.ErrTracesLeft) {
		e.Desktop.Emit(view.EventSnapshot, reply.Snapshot)
		e.Desktop.Emit(view.EventErased, nil)
	}
	return reply, err
}

// Guard runs work, and turns a panic in it into a warning and a log entry. Every
// goroutine of a feature needs it.
func (e *Env) Guard(work func()) {
	_ = e.run(func() error { work(); return nil }) // a panic has been reported
}

func (e *Env) run(work func() error) error {
	err := e.Faults.Run(work)
	if _, panicked := errors.AsType[*fault.Panic](err); panicked {
		e.Table.ReportFault(err)
	}
	return err
}

// Do is the body of a bound method. It waits for Start, and turns a panic,
// which would leave the page's promise pending for ever, into an error.
func Do(env *Env, work func() error) error {
	<-env.ready
	if env.startErr != nil {
		return fmt.Errorf("%w (see %s)", env.startErr, env.Faults.Path())
	}
	return env.run(work)
}

// Call is Do for a method with a result.
func Call[T any](env *Env, work func() (T, error)) (result T, err error) {
	err = Do(env, func() (err error) {
		result, err = work()
		return err
	})
	return result, err
}
